#include "model.h"

static void add(const rulebook *rules, collection *set, int x)
{
    set->mask |= BIT(x);
}

static void take_out(collection *set, int x)
{
    set->mask &= ~BIT(x);
}

static void remove_member(const rulebook *rules, collection *set, int x)
{
    if (has(set, x))
        rules->take_out(set, x);
}

static void toggle(const rulebook *rules, collection *set, int x)
{
    if (has(set, x))
        rules->take_out(set, x);
    else
        set->mask |= BIT(x);
}

static int check(const collection *set, int x)
{
    return has(set, x);
}

static void all(simulation *sim)
{
    sim->now.set = sim->full;
}

static void empty(const rulebook *rules, simulation *sim)
{
    collection *set = &sim->now.set;
    set->mask &= ~rules->emptied;
    for (int x = 1; x <= LARGEST; x++)
        set->spares[x] = has(set, x) ? set->spares[x] : 0;
    sim->shared = sim->shared && !rules->empty_unshares;
}

static void obey(const rulebook *rules, simulation *sim, command order)
{
    world *now = &sim->now;
    int x = rules->number_read(order.x);
    now->before = now->set.mask;
    now->printed = 0;
    switch ((verb)order.verb) {
    case ADD:
        rules->add(rules, &now->set, x);
        break;
    case REMOVE:
        rules->remove(rules, &now->set, x);
        break;
    case TOGGLE:
        rules->toggle(rules, &now->set, x);
        break;
    case CHECK:
        now->printed = rules->check(&now->set, x);
        break;
    case ALL:
        rules->all(sim);
        break;
    case EMPTY:
        empty(rules, sim);
        break;
    }
    if (sim->shared)
        sim->full = now->set;
}

/* What the situations need to know of earlier commands. */
typedef struct {
    uint8_t last_event[LARGEST + 1]; /* the situation that a check of each number would be */
    int last_reset;                  /* ALL, EMPTY, or -1 */
    bool had_all, had_check;
} history;

static void note_change(sg_run *run, history *past, const world *now, command order)
{
    static const uint8_t events[][2] = {
        [ADD] = {MET_CHECK_ADDED, MET_CHECK_ADDED_AGAIN},
        [REMOVE] = {MET_CHECK_REMOVED_AGAIN, MET_CHECK_REMOVED},
        [TOGGLE] = {MET_CHECK_TOGGLED_IN, MET_CHECK_TOGGLED_OUT},
    };
    bool was_member = now->before & BIT(order.x);
    bool changed = now->before != now->set.mask;
    uint8_t event = past->last_event[order.x] = events[order.verb][was_member];
    sg_note_if(run, event == MET_CHECK_ADDED_AGAIN, MET_ADD_PRESENT);
    sg_note_if(run, event == MET_CHECK_REMOVED_AGAIN, MET_REMOVE_ABSENT);
    sg_note_if(run, changed && past->last_reset == ALL, MET_CHANGE_AFTER_ALL);
    sg_note_if(run, changed && past->last_reset == EMPTY, MET_CHANGE_AFTER_EMPTY);
}

static void note_check(sg_run *run, history *past, const world *now, int x)
{
    past->had_check = true;
    sg_note(run, past->last_event[x]);
    sg_note_if(run, has(&now->set, x), MET_CHECK_MEMBER);
    sg_note_if(run, now->set.mask & ~BIT(x), MET_CHECK_AMONG_OTHERS);
    sg_note_if(run, x == 1, MET_CHECK_SMALLEST);
    sg_note_if(run, x == LARGEST, MET_CHECK_LARGEST);
}

static void note_reset(sg_run *run, history *past, const world *now, int action)
{
    bool repeats_all = action == ALL && past->had_all;
    sg_note_if(run, repeats_all, MET_SECOND_ALL);
    sg_note_if(run, repeats_all && now->before != now->set.mask, MET_ALL_RESTORES);
    memset(past->last_event, action == ALL ? MET_CHECK_AFTER_ALL : MET_CHECK_AFTER_EMPTY,
           sizeof past->last_event);
    past->last_reset = action;
    past->had_all |= action == ALL;
}

static void note_command(sg_run *run, history *past, const world *now, command order)
{
    if (order.verb == CHECK)
        note_check(run, past, now, order.x);
    else if (takes_number(order.verb))
        note_change(run, past, now, order);
    else
        note_reset(run, past, now, order.verb);
    sg_note_if(run, order.x >= 10, MET_TWO_DIGITS);
}

static void note_end(sg_run *run, const history *past, command last)
{
    sg_note_if(run, last.verb == CHECK, MET_LAST_CHECKS);
    sg_note_if(run, !past->had_check, MET_NO_OUTPUT);
    sg_note_if(run, run->step > INT16_MAX, MET_MANY_COMMANDS);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    const rulebook *book = rules;
    simulation sim = {0};
    for (int x = book->smallest; x <= book->largest; x++)
        sim.full.mask |= BIT(x);
    history past = {.last_reset = -1};
    memset(past.last_event, MET_CHECK_UNTOUCHED, sizeof past.last_event);
    sg_show(run, PHASE_START, &sim.now, sizeof sim.now);

    for (int i = 0; i < in->command_count && sg_next_step(run); i++) {
        command order = in->commands[i];
        obey(book, &sim, order);
        if (order.verb == CHECK)
            sg_print(run, sim.now.printed);
        note_command(run, &past, &sim.now, order);
        if (i + 1 == in->command_count)
            note_end(run, &past, order);
        sg_show(run, PHASE_ADD + order.verb, &sim.now, sizeof sim.now);
    }
}

static int whole_number(int x)
{
    return x;
}

static const rulebook right_rules = {
    .smallest = 1,
    .largest = LARGEST,
    .emptied = UINT32_MAX,
    .number_read = whole_number,
    .take_out = take_out,
    .add = add,
    .remove = remove_member,
    .toggle = toggle,
    .check = check,
    .all = all,
    .empty_unshares = true,
};
