/* The model's third phase: the shark weighs every route, and eats along the best. */
#include "model.h"

typedef struct {
    const rulebook *rules;
    int64_t worth[CELLS];
    route path;
    phase_record *found;
} route_search;

static void consider(route_search *search, uint64_t score)
{
    phase_record *found = search->found;
    if (score < found->score || !search->rules->allows(&search->path))
        return;
    if (score > found->score) {
        found->score = score;
        found->best_count = 0;
    }
    found->best[found->best_count++] = search->path;
}

/* Tries every way to go on from `step`, in dictionary order. */
static void try_routes(route_search *search, int step, uint64_t score)
{
    const rulebook *rules = search->rules;
    if (step > ROUTE_STEPS) {
        consider(search, score);
        return;
    }
    for (int i = 0; i < SHARK_HEADINGS; i++) {
        int cell = ahead(search->path.cells[step - 1], rules->step_order[i]);
        if (cell == OUTSIDE)
            continue;
        search->path.cells[step] = (uint8_t)cell;
        int64_t gain = rules->step_counts(rules, &search->path, step) ? search->worth[cell] : 0;
        try_routes(search, step + 1, score + (uint64_t)gain);
    }
}

static void find_best_routes(const rulebook *rules, world *now)
{
    route_search search = {.rules = rules, .path = {{(uint8_t)now->shark}}, .found = &now->last};
    for (int cell = 0; cell < CELLS; cell++)
        if (cell != now->shark || rules->start_counts)
            search.worth[cell] = SG_MIN(fish_in(&now->fish, cell), rules->most_worth);
    now->last.score = rules->least_score;
    try_routes(&search, 1, 0);
}

static void eat(const rulebook *rules, world *now, int cell)
{
    int64_t meal = fish_in(&now->fish, cell);
    memset(now->fish.count[cell], 0, sizeof now->fish.count[cell]);
    if (meal) {
        now->last.eaten[cell] = meal;
        now->last.old_scent[cell] = now->scent[cell];
    }
    if (meal >= rules->least_scenting_meal && (rules->renews_scent || !now->scent[cell]))
        now->scent[cell] = (uint8_t)now->round;
}

static void hunt(const rulebook *rules, world *now)
{
    phase_record *last = &now->last;
    rules->before_route(rules, now);
    find_best_routes(rules, now);
    if (!last->best_count)
        return;
    last->taken = last->best[rules->first_tie_wins ? 0 : last->best_count - 1];
    for (int step = 1; step <= ROUTE_STEPS; step++) {
        now->shark = last->taken.cells[step];
        eat(rules, now, now->shark);
    }
}
