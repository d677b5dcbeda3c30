/* The rules, phase by phase. The hunt is in hunt.c. */
#include "model.h"

static void start(const rulebook *rules, world *now, const puzzle *in)
{
    memset(now, 0, sizeof *now);
    now->shark = index_of(in->shark);
    for (int i = 0; i < in->fish_count; i++)
        rules->place(now, index_of(in->fish[i].at),
                     (in->fish[i].heading + rules->heading_offset) % HEADINGS);
}

static void copy(const rulebook *rules, world *now)
{
    now->copy = now->fish;
}

static int obstacles_in(const rulebook *rules, const world *now, int cell)
{
    if (cell == OUTSIDE)
        return BY_EDGE;
    return (rules->shark_blocks && cell == now->shark ? BY_SHARK : 0) |
           (rules->scent_blocks && now->scent[cell] ? BY_SCENT : 0);
}

static int turned(const rulebook *rules, int heading, int turns)
{
    return (heading + HEADINGS + turns * rules->turn) % HEADINGS;
}

static swim_record find_way(const rulebook *rules, const world *now, int cell, int heading)
{
    uint8_t met = 0;
    for (int tried = 0; tried < rules->headings_tried; tried++) {
        int way = turned(rules, heading, rules->first_turns + tried);
        int obstacles = obstacles_in(rules, now, ahead(cell, way));
        if (!obstacles)
            return (swim_record){met, (uint8_t)way};
        met |= obstacles;
    }
    return (swim_record){met, NO_WAY};
}

static void arrive(world *now, int from, int cell, int heading, int64_t count)
{
    now->fish.count[cell][heading] += count;
    now->last.came_from[cell][heading] = (uint8_t)from;
}

/* Moves fish that have been taken out of `cell`, counted by heading. */
static void swim_from(const rulebook *rules, world *now, int cell, const int64_t counts[HEADINGS])
{
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (!counts[heading])
            continue;
        swim_record swam = now->last.swims[cell][heading] = find_way(rules, now, cell, heading);
        if (swam.way != NO_WAY)
            arrive(now, cell, ahead(cell, swam.way), rules->takes_new_heading ? swam.way : heading,
                   counts[heading]);
        else if (rules->stuck_fish_stay)
            arrive(now, cell, cell, turned(rules, heading, rules->stuck_turns), counts[heading]);
    }
}

static void swim(const rulebook *rules, world *now)
{
    rules->swim(rules, now);
    rules->after_swim(rules, now);
}

static void fade(const rulebook *rules, world *now)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (now->round - now->scent[cell] >= rules->scent_rounds) {
            now->last.old_scent[cell] = now->scent[cell];
            now->scent[cell] = 0;
        }
    }
}

/* False if the fish would be too many to count. Every other number is at most the population, so
 * this is the one place to check. */
static bool appear(const rulebook *rules, world *now)
{
    if (!rules->appears_on_shark)
        memset(now->copy.count[now->shark], 0, sizeof now->copy.count[now->shark]);
    if (population(&now->copy) > INT64_MAX - population(&now->fish))
        return false;
    for (int cell = 0; cell < CELLS; cell++)
        for (int heading = 0; heading < HEADINGS; heading++)
            now->fish.count[cell][heading] += now->copy.count[cell][heading];
    return true;
}

static void end_phase(sg_run *run, int phase, world *now)
{
    note(run, phase, now);
    sg_show(run, phase, now, sizeof *now);
    memset(&now->last, 0, sizeof now->last);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    world now;
    start(rules, &now, in);
    end_phase(run, PHASE_START, &now);
    while (now.round < in->rounds && sg_next_step(run)) {
        now.round++;
        copy(rules, &now);
        end_phase(run, PHASE_COPY, &now);
        swim(rules, &now);
        end_phase(run, PHASE_SWIM, &now);
        hunt(rules, &now);
        end_phase(run, PHASE_HUNT, &now);
        fade(rules, &now);
        end_phase(run, PHASE_FADE, &now);
        if (!appear(rules, &now))
            sg_halt(run, SG_OVERFLOW);
        end_phase(run, PHASE_APPEAR, &now);
    }
    sg_print(run, population(&now.fish));
}

static void add_fish(world *now, int cell, int heading)
{
    now->fish.count[cell][heading]++;
}

static void swim_all_at_once(const rulebook *rules, world *now)
{
    school before = now->fish;
    now->fish = (school){0};
    for (int cell = 0; cell < CELLS; cell++)
        swim_from(rules, now, cell, before.count[cell]);
}

static void do_nothing(const rulebook *rules, world *now) {}

static bool any_route(const route *path)
{
    return true;
}

static bool first_entry_counts(const rulebook *rules, const route *path, int step)
{
    return enters_anew(path, step);
}

static const rulebook right_rules = {
    .heading_offset = 0,
    .place = add_fish,
    .swim = swim_all_at_once,
    .after_swim = do_nothing,
    .shark_blocks = true,
    .scent_blocks = true,
    .turn = -1,
    .first_turns = 0,
    .headings_tried = HEADINGS,
    .takes_new_heading = true,
    .stuck_fish_stay = true,
    .stuck_turns = 0,
    .before_route = do_nothing,
    .step_order = (const int[]){UP, LEFT, DOWN, RIGHT},
    .allows = any_route,
    .step_counts = first_entry_counts,
    .start_counts = true,
    .most_worth = INT64_MAX,
    .least_score = 0,
    .first_tie_wins = true,
    .least_scenting_meal = 1,
    .renews_scent = true,
    .scent_rounds = 2,
    .appears_on_shark = true,
};
