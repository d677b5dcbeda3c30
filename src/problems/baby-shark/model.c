#include "model.h"

enum { NO_PREY = -1 };

static bool can_eat(const rulebook *rules, const world *now, int fish)
{
    return fish != EMPTY && fish <= now->size + rules->eating_margin;
}

typedef struct {
    const world *now;
    int largest_passed;
} swimmer;

static bool can_pass(const void *user, int from, int to)
{
    const swimmer *shark = user;
    return shark->now->sea.fish[to] <= shark->largest_passed;
}

static void search(const rulebook *rules, world *now)
{
    survey *seen = &now->seen;
    int16_t met[MAX_CELLS];
    swimmer shark = {now, now->size + rules->passing_margin};
    sg_flood flood = {sg_square(now->sea.side), can_pass, &shark, seen->distance, met,
                      seen->came_from,          0};
    sg_clear_flood(&flood);
    sg_spread_flood(&flood, &now->sea.shark, 1);
    seen->prey_count = 0;
    for (int i = 0; i < flood.count; i++)
        if (can_eat(rules, now, now->sea.fish[met[i]]))
            seen->prey[seen->prey_count++] = met[i];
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
    now->target = best == NO_PREY ? SG_NO_CELL : now->seen.prey[best];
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
    note(run, in, now, phase);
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
    world now = {.sea = {.side = in->side, .shark = shark_of(in)}, .size = FIRST_SIZE};
    memcpy(now.sea.fish, in->cells, (size_t)in->side * (size_t)in->side);
    now.sea.fish[now.sea.shark] = (uint8_t)rules->left_behind;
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
