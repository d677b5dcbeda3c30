#include "internal.h"

enum { NO_PREY = -1 };

static bool can_eat(const rulebook *rules, const world *now, int fish)
{
    return fish != EMPTY && fish <= now->size + rules->eating_margin;
}

/* Up, left, right, down; NOWHERE past an edge. */
static int neighbour(int side, int cell, int way)
{
    static const int down[] = {-1, 0, 0, 1};
    static const int right[] = {0, -1, 1, 0};
    int row = cell / side + down[way];
    int column = cell % side + right[way];
    return row >= 0 && row < side && column >= 0 && column < side ? row * side + column : NOWHERE;
}

static void search(const rulebook *rules, world *now)
{
    const puzzle *sea = &now->sea;
    survey *seen = &now->seen;
    for (int cell = 0; cell < sea->side * sea->side; cell++)
        seen->distance[cell] = UNREACHED;
    int queue[MAX_CELLS];
    queue[0] = sea->shark;
    seen->distance[sea->shark] = 0;
    seen->prey_count = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int cell = queue[head];
        if (can_eat(rules, now, sea->fish[cell]))
            seen->prey[seen->prey_count++] = (int16_t)cell;
        for (int way = 0; way < 4; way++) {
            int next = neighbour(sea->side, cell, way);
            if (next == NOWHERE || seen->distance[next] != UNREACHED ||
                sea->fish[next] > now->size + rules->passing_margin)
                continue;
            seen->distance[next] = (int16_t)(seen->distance[cell] + 1);
            seen->came_from[next] = (int16_t)cell;
            queue[tail++] = next;
        }
    }
}

static bool is_preferred(const rulebook *rules, const world *now, int prey, int other)
{
    int nearer_by = rules->remoteness(now, other) - rules->remoteness(now, prey);
    return nearer_by ? nearer_by > 0 : rules->tie_rank(now, prey) < rules->tie_rank(now, other);
}

/* Returns an index into the prey that was seen. */
static int choose(const rulebook *rules, world *now)
{
    search(rules, now);
    int best = NO_PREY;
    for (int prey = 0; prey < now->seen.prey_count; prey++)
        if (best == NO_PREY || is_preferred(rules, now, prey, best))
            best = prey;
    now->target = best == NO_PREY ? NOWHERE : now->seen.prey[best];
    now->meal = best == NO_PREY ? EMPTY : now->sea.fish[now->target];
    return best;
}

static void swim(const rulebook *rules, world *now, int prey)
{
    now->seconds += rules->seconds_to(now, prey);
    now->left_cell = now->sea.shark;
    now->sea.shark = now->target;
    now->sea.fish[now->target] = EMPTY;
    now->eaten++;
}

static bool grow(const rulebook *rules, world *now)
{
    if (now->eaten != rules->meals_to_grow(now->size))
        return false;
    now->size++;
    now->eaten = rules->resets_count ? 0 : now->eaten;
    return true;
}

static void end_phase(sg_run *run, const puzzle *in, const world *now, int phase)
{
    sg_baby_shark_note(run, in, now, phase);
    sg_show(run, phase, now, sizeof *now);
}

static void hunt(const puzzle *in, const rulebook *rules, world *now, sg_run *run)
{
    for (int prey; sg_next_step(run) && (prey = choose(rules, now)) != NO_PREY;) {
        end_phase(run, in, now, PHASE_CHOOSE);
        swim(rules, now, prey);
        end_phase(run, in, now, PHASE_SWIM);
        if (grow(rules, now))
            end_phase(run, in, now, PHASE_GROW);
        if (can_eat(rules, now, rules->under_shark))
            sg_halt(run, SG_ENDLESS);
    }
}

static void play(const void *input, const void *book, sg_run *run)
{
    const puzzle *in = input;
    const rulebook *rules = book;
    world now = {.sea = {.side = in->side, .shark = in->shark}, .size = FIRST_SIZE};
    memcpy(now.sea.fish, in->fish, (size_t)in->side * (size_t)in->side);
    now.sea.fish[in->shark] = (uint8_t)rules->left_behind;
    end_phase(run, in, &now, PHASE_START);
    hunt(in, rules, &now, run);
    end_phase(run, in, &now, PHASE_END);
    sg_print(run, now.seconds);
}

static int path_length(const world *now, int prey)
{
    return now->seen.distance[now->seen.prey[prey]];
}

static int top_then_left(const world *now, int prey)
{
    return now->seen.prey[prey];
}

static int as_many_as_its_size(int size)
{
    return size;
}

static const rulebook right_rules = {
    .left_behind = EMPTY,
    .under_shark = EMPTY,
    .passing_margin = 0,
    .eating_margin = -1,
    .remoteness = path_length,
    .tie_rank = top_then_left,
    .seconds_to = path_length,
    .meals_to_grow = as_many_as_its_size,
    .resets_count = true,
};

static const char *const phases[] = {
    [PHASE_START] = "start", [PHASE_CHOOSE] = "choose", [PHASE_SWIM] = "swim",
    [PHASE_GROW] = "grow",   [PHASE_END] = "end",
};

const sg_model sg_baby_shark_model = {
    .rules = &right_rules,
    .rules_size = sizeof right_rules,
    .run = play,
    .step_budget = MAX_CELLS + 2,
    .phases = phases,
    .phase_count = SG_COUNT(phases),
    .situations = sg_baby_shark_situations,
    .situation_count = SG_COUNT(sg_baby_shark_situations),
};
