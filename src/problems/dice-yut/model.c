/* One move. search.c tries every choice of pieces. */
#include "model.h"

static int red_arrow(int cell)
{
    if (cell == SOUTH_ARM - 1 || cell == EAST_ARM - 1)
        return CENTRE;
    return cell == THIRTY_FIVE ? FORTY : cell + 1;
}

/* START for a cell that is not blue. */
static int blue_arrow(const rulebook *rules, int cell)
{
    if (cell == THIRTY || (cell == INNER_THIRTY && rules->inner_thirty_is_blue))
        return EAST_ARM;
    return cell == TEN ? WEST_ARM : cell == TWENTY ? SOUTH_ARM : START;
}

static journey travel(const rulebook *rules, piece from, int roll)
{
    journey way = {from, 1, {from.cell}};
    while (roll > 0 && way.end.cell != FINISH) {
        int cell = way.end.cell;
        bool may_turn = way.length == 1 || (rules->blue_when_passing && cell < FORTY);
        int blue = rules->takes_blue && may_turn ? blue_arrow(rules, cell) : START;
        if (blue && cell < FORTY)
            way.end.route = (uint8_t)(cell / TEN);
        way.end.cell = way.cells[way.length++] = (uint8_t)(blue ? blue : red_arrow(cell));
        roll -= blue ? rules->blue_arrow_cost : 1;
    }
    return way;
}

/* The spot that a piece takes up, as a bit. Two pieces with the same bit block each other. */
static uint64_t spot_of(const rulebook *rules, piece at)
{
    int cell = at.cell;
    if (cell == START || rules->blocking == NOT_AT_ALL ||
        (cell == FINISH && !rules->finish_blocks) || (cell == FORTY && !rules->forty_blocks))
        return 0;
    int spot = rules->blocking == BY_NUMBER ? number_of(cell) : cell;
    if (rules->blocking == BY_ROUTE && at.route && (cell >= CENTRE || cell == FORTY))
        spot = CELLS + ROUTES * (cell == FORTY ? 0 : CELLS - cell) + at.route;
    if (rules->blocking == BY_RIM_OR_NOT && at.route && cell == FORTY)
        spot = CELLS;
    return UINT64_C(1) << spot;
}

/* All of a move that does not depend on the other pieces. */
typedef struct {
    uint64_t needs_free, takes; /* spots */
    piece end;
    uint8_t gain;
    bool is_possible;
} move;

static move plan_move(const rulebook *rules, piece from, int roll)
{
    journey way = travel(rules, from, roll);
    move plan = {.takes = spot_of(rules, way.end), .end = way.end};
    plan.needs_free = plan.takes;
    for (int i = 1; i < way.length && !rules->may_pass; i++)
        plan.needs_free |= spot_of(rules, (piece){way.cells[i], way.end.route});
    plan.gain = (uint8_t)(way.end.cell == FINISH ? rules->finish_score : number_of(way.end.cell));
    plan.is_possible = from.cell != FINISH && (from.cell != FORTY || rules->leaves_forty) &&
                       (way.length > roll || rules->may_overshoot);
    return plan;
}

/* `taken` has the spots of the other pieces. */
static choice_result try_move(const rulebook *rules, piece from, const move *plan, uint64_t taken)
{
    if (!plan->is_possible)
        return from.cell == FINISH && rules->finished_may_stay ? STAYS : CANNOT_MOVE;
    if (plan->needs_free & taken)
        return rules->blocked_may_stay ? STAYS : BLOCKED;
    return MOVES;
}

static uint64_t spots_of_others(const rulebook *rules, const piece pieces[PIECES], int chosen)
{
    uint64_t taken = 0;
    for (int i = 0; i < PIECES; i++)
        taken |= i == chosen ? 0 : spot_of(rules, pieces[i]);
    return taken;
}

/* The first piece whose move scores most, for rules that try no other. */
static int greedy_choice(const rulebook *rules, const piece pieces[PIECES], int roll)
{
    int best = 0;
    int best_gain = -1;
    for (int i = 0; i < rules->piece_count; i++) {
        move plan = plan_move(rules, pieces[i], roll);
        if (plan.gain > best_gain &&
            try_move(rules, pieces[i], &plan, spots_of_others(rules, pieces, i)) == MOVES) {
            best = i;
            best_gain = plan.gain;
        }
    }
    return best;
}

static const rulebook right_rules = {
    .takes_blue = true,
    .blue_arrow_cost = 1,
    .may_overshoot = true,
    .leaves_forty = true,
    .forty_blocks = true,
    .blocking = BY_CELL,
    .may_pass = true,
    .piece_count = PIECES,
    .roll_count = ROLLS,
};
