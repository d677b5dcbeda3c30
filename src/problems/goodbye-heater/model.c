#include "model.h"

static bool is_walled(const room *place, int cell, sg_heading heading)
{
    return place->walled[cell] >> heading & 1;
}

/* The next cell that way, or SG_NO_CELL past a wall or an edge, or from no cell. */
static int step(const room *place, int cell, sg_heading heading)
{
    if (cell == SG_NO_CELL || is_walled(place, cell, heading))
        return SG_NO_CELL;
    return sg_neighbour(place->grid, cell, heading);
}

/* Where wind goes from a cell, straight on or with a step to one side. */
static int downwind(const rulebook *rules, const room *place, int cell, sg_heading ahead, int turn)
{
    sg_heading aside = sg_turned(ahead, turn);
    if (turn == 0)
        return step(place, cell, ahead);
    if (!rules->diagonals_see_walls)
        return sg_neighbour(place->grid, cell, sg_turned(ahead, turn / 2));
    return rules->aside_first ? step(place, step(place, cell, aside), ahead)
                              : step(place, step(place, cell, ahead), aside);
}

static void add_wind(const rulebook *rules, room *place, int heater, sg_heading ahead, sg_run *run)
{
    uint8_t routes[MAX_CELLS] = {0};
    int reached[STRENGTH * STRENGTH] = {sg_neighbour(place->grid, heater, ahead)};
    int strengths[STRENGTH * STRENGTH] = {STRENGTH};
    routes[reached[0]] = 1;
    for (int i = 0, count = 1; i < count; i++) {
        int cell = reached[i];
        sg_note_if(run, routes[cell] > 1, MET_ROUTES_MEET);
        sg_note_if(run, place->wind[cell] > 0, MET_WINDS_MEET);
        sg_note_if(run, strengths[i] == 1, MET_FULL_REACH);
        place->wind[cell] += strengths[i] * (rules->routes_add_up ? routes[cell] : 1);
        for (int turn = SG_LEFT_TURN; turn <= SG_RIGHT_TURN && strengths[i] > 1;
             turn += SG_RIGHT_TURN) {
            sg_note_if(run, is_walled(place, cell, sg_turned(ahead, turn)),
                       turn ? MET_WALL_ASIDE : MET_WALL_AHEAD);
            int next = downwind(rules, place, cell, ahead, turn);
            if (next == SG_NO_CELL)
                continue;
            if (routes[next] == 0) {
                reached[count] = next;
                strengths[count++] = strengths[i] - 1;
            }
            routes[next] += routes[cell];
        }
    }
}

static void prepare_room(const rulebook *rules, const puzzle *in, room *place, sg_run *run)
{
    *place = (room){grid_of(in)};
    for (const wall *it = in->walls; it < in->walls + in->wall_count; it++) {
        int cell = sg_index_of(place->grid, it->cell);
        sg_heading side = side_of(*it);
        place->walled[cell] |= 1 << side;
        if (rules->walls_two_sided)
            place->walled[sg_neighbour(place->grid, cell, side)] |=
                1 << sg_turned(side, SG_HALF_TURN);
    }
    for (int cell = 0; cell < in->rows * in->columns; cell++)
        if (heater_at(in, cell) != SG_NO_HEADING)
            add_wind(rules, place, cell, heater_at(in, cell), run);
}

static void blow(const room *place, world *now)
{
    for (int cell = 0; cell < place->grid.rows * place->grid.columns; cell++)
        now->heat[cell] += place->wind[cell];
}

static void mix(const rulebook *rules, const room *place, world *now, sg_run *run)
{
    world before = *now;
    const int *seen = rules->mixes_at_once ? before.heat : now->heat;
    for (int cell = 0; cell < place->grid.rows * place->grid.columns; cell++)
        for (sg_heading way = SG_RIGHT; way <= SG_DOWN; way = sg_turned(way, SG_RIGHT_TURN)) {
            int other = sg_neighbour(place->grid, cell, way);
            int flow = other == SG_NO_CELL ? 0 : (seen[cell] - seen[other]) / MIX_DIVISOR;
            if (flow == 0)
                continue;
            bool walled = flow > 0 ? is_walled(place, cell, way)
                                   : is_walled(place, other, sg_turned(way, SG_HALF_TURN));
            sg_note_if(run, walled, MET_WALL_HOLDS_HEAT);
            if (walled && rules->walls_stop_mixing)
                continue;
            now->heat[cell] -= flow;
            now->heat[other] += flow;
        }
}

static void cool(const rulebook *rules, sg_grid grid, world *now, sg_run *run)
{
    for (int row = 0, cell = 0; row < grid.rows; row++)
        for (int column = 0; column < grid.columns; column++, cell++) {
            int edges =
                (row == 0 || row == grid.rows - 1) + (column == 0 || column == grid.columns - 1);
            sg_note_if(run, edges == 2 && now->heat[cell] > 1, MET_WARM_CORNER);
            sg_note_if(run, edges > 0 && now->heat[cell] == 0, MET_COLD_BORDER);
            for (int times = edges == 2 ? rules->corner_coolings : edges; times > 0; times--)
                now->heat[cell] -= now->heat[cell] > 0 || !rules->stops_at_zero;
        }
}

static void check(const rulebook *rules, const puzzle *in, world *now, sg_run *run)
{
    int least = INT_MAX;
    int most = INT_MIN;
    for (int cell = 0; cell < in->rows * in->columns; cell++) {
        if (in->cells[cell] != CHECKED)
            continue;
        now->coldest = now->heat[cell] < least ? cell : now->coldest;
        least = SG_MIN(least, now->heat[cell]);
        most = SG_MAX(most, now->heat[cell]);
    }
    if ((rules->one_check_is_enough ? most : least) >= in->target + rules->margin)
        now->answer = (int)run->step;
    else if (run->step >= rules->last_round)
        now->answer = MAX_ROUNDS + 1;
    sg_note_if(run, least == in->target, MET_EXACTLY_K);
    sg_note_if(run, least < in->target && most >= in->target, MET_SOME_WARM);
    sg_note_if(run, now->answer >= MAX_ROUNDS,
               now->answer == MAX_ROUNDS ? MET_LAST_ROUND : MET_NEVER);
}

static void change_heat(const rulebook *rules, const room *place, world *now, sg_run *run)
{
    blow(place, now);
    sg_show(run, PHASE_BLOW, now, sizeof *now);
    mix(rules, place, now, run);
    sg_show(run, PHASE_MIX, now, sizeof *now);
    cool(rules, place->grid, now, run);
    sg_show(run, PHASE_COOL, now, sizeof *now);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    world now = {0};
    room place;
    sg_show(run, PHASE_START, &now, sizeof now);
    prepare_room(rules, input, &place, run);
    while (now.answer == 0 && sg_next_step(run)) {
        change_heat(rules, &place, &now, run);
        check(rules, input, &now, run);
        sg_show(run, PHASE_CHECK, &now, sizeof now);
    }
    sg_print(run, now.answer);
}

static const rulebook right_rules = {
    .walls_two_sided = true,
    .aside_first = true,
    .diagonals_see_walls = true,
    .walls_stop_mixing = true,
    .mixes_at_once = true,
    .corner_coolings = 1,
    .stops_at_zero = true,
    .last_round = MAX_ROUNDS,
};
