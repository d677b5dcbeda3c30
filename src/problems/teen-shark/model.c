/* The phases of one round. search.c plays them for every choice of prey. */
#include "model.h"

static sea first_sea(const rulebook *rules, const puzzle *in)
{
    sea first = {.shark = NOWHERE, .cell_left = NOWHERE};
    for (int cell = 0; cell < CELLS; cell++) {
        int fish = in->numbers[cell];
        first.fish_at[cell] = fish;
        first.cell_of[fish] = cell;
        first.heading_of[fish] = rules->read_heading(in->headings[cell]);
    }
    return first;
}

static int obstacle_at(const rulebook *rules, const sea *now, int cell)
{
    if (cell == NOWHERE)
        return EDGE;
    if (cell == now->shark && rules->shark_blocks)
        return SHARK;
    return rules->enters_empty_cells || now->fish_at[cell] != NO_FISH ? OPEN : EMPTY;
}

/* Turns until the way is open. With no way, the stroke goes nowhere. */
static stroke find_way(const rulebook *rules, const sea *now, int fish)
{
    int from = now->cell_of[fish];
    int old_heading = now->heading_of[fish];
    int obstacles = OPEN;
    for (int attempt = 0; attempt < HEADINGS; attempt++) {
        int turns = rules->turns_at_attempt(attempt);
        int heading = (old_heading + turns * rules->turn) % HEADINGS;
        int to = neighbour(from, heading);
        int obstacle = obstacle_at(rules, now, to);
        if (obstacle == OPEN)
            return (stroke){fish,        now->fish_at[to], from,  to,
                            old_heading, heading,          turns, obstacles};
        obstacles |= obstacle;
    }
    return (stroke){fish, NO_FISH, from, from, old_heading, old_heading, 0, obstacles};
}

static void change_places(const rulebook *rules, sea *now, stroke move)
{
    now->fish_at[move.from] = move.displaced;
    now->fish_at[move.to] = move.fish;
    now->cell_of[move.fish] = move.to;
    if (move.displaced == NO_FISH)
        return;
    now->cell_of[move.displaced] = move.from;
    if (!rules->headings_travel) {
        int heading = now->heading_of[move.fish];
        now->heading_of[move.fish] = now->heading_of[move.displaced];
        now->heading_of[move.displaced] = heading;
    }
}

static void swim_one(const rulebook *rules, sea *now, int fish, swim_log *log)
{
    if (now->cell_of[fish] == NOWHERE || fish > rules->last_swimmer)
        return;
    stroke move = find_way(rules, now, fish);
    if (rules->keeps_new_heading)
        now->heading_of[fish] = move.heading;
    change_places(rules, now, move);
    if (log->count < SG_COUNT(log->strokes))
        log->strokes[log->count++] = move;
}

static void swim_by_number(const rulebook *rules, sea *now, swim_log *log)
{
    for (int fish = 1; fish <= FISH; fish++)
        swim_one(rules, now, fish, log);
}

static prey_list find_prey(const rulebook *rules, const sea *now)
{
    prey_list ahead = {0};
    int cell = now->shark;
    for (int distance = 1; distance <= rules->reach; distance++) {
        cell = neighbour(cell, now->shark_heading);
        if (cell == NOWHERE)
            break;
        if (now->fish_at[cell] != NO_FISH)
            ahead.cells[ahead.count++] = cell;
        else if (!rules->passes_gaps)
            break;
    }
    return ahead.count > 1 ? rules->worth_trying(now, ahead) : ahead;
}

static void eat(const rulebook *rules, sea *now, int cell)
{
    int fish = now->fish_at[cell];
    now->fish_at[cell] = NO_FISH;
    now->cell_of[fish] = NOWHERE;
    now->cell_left = now->shark;
    now->shark = cell;
    now->meals++;
    if (now->meals == 1 || rules->takes_heading)
        now->shark_heading = now->heading_of[fish];
    now->score_before_meal = now->score;
    if (now->meals >= rules->first_counted_meal && now->meals <= rules->last_counted_meal)
        now->score += fish;
}

static int count_from_zero(int given)
{
    return given - 1;
}

static int one_turn_an_attempt(int attempt)
{
    return attempt;
}

static prey_list every_fish(const sea *now, prey_list ahead)
{
    return ahead;
}

static int whole_score(const sea *now)
{
    return now->score;
}

static const rulebook right_rules = {
    .read_heading = count_from_zero,
    .swim = swim_by_number,
    .last_swimmer = FISH,
    .turns_at_attempt = one_turn_an_attempt,
    .turn = 1,
    .keeps_new_heading = true,
    .shark_blocks = true,
    .enters_empty_cells = true,
    .headings_travel = true,
    .reach = MAX_PREY,
    .passes_gaps = true,
    .worth_trying = every_fish,
    .takes_heading = true,
    .first_counted_meal = 1,
    .last_counted_meal = FISH,
    .final_score = whole_score,
};
