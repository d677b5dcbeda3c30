#include "model.h"

static bool is_tried(const rulebook *rules, border b, int side)
{
    return b.x > rules->top_margin && b.y - b.d1 > rules->left_margin &&
           b.x + b.d1 + b.d2 <= side - rules->bottom_margin &&
           b.y + b.d2 <= side - rules->right_margin && (rules->sides_may_differ || b.d1 == b.d2);
}

/* Where a cell inside the border goes. With a side of 1, such cells touch only at corners. */
static int inner_district(const rulebook *rules, border b, int r, int c)
{
    bool is_flooded = (b.d1 > 1 && b.d2 > 1) || (r == b.x + 1 && c == b.y);
    int bottom_column = b.y - b.d1 + b.d2;
    if (rules->inside == WHOLE_INSIDE || (rules->inside == FLOODED_INSIDE && is_flooded))
        return DISTRICTS;
    if (r < b.x + b.d1 && c <= b.y)
        return 1;
    if (r <= b.x + b.d2 && c > b.y)
        return 2;
    if (r >= b.x + b.d1 && c < bottom_column)
        return 3;
    return r > b.x + b.d2 && c >= bottom_column ? 4 : DISTRICTS;
}

/* Four straight lines run out from the corners, and part the other districts. */
static int outer_district(const rulebook *rules, border b, int r, int c)
{
    int bottom_column = b.y - b.d1 + b.d2;
    if (rules->tips_run_on &&
        ((r == b.x && c > b.y) || (r == b.x + b.d1 + b.d2 && c > bottom_column)))
        return DISTRICTS;
    if (r < b.x && c == b.y)
        return rules->above_top;
    if (r == b.x + b.d1 && c < b.y - b.d1)
        return rules->beside_left;
    if (r == b.x + b.d2 && c > b.y + b.d2)
        return rules->beside_right;
    if (r > b.x + b.d1 + b.d2 && c == bottom_column)
        return rules->below_bottom;
    if (r < b.x + b.d1 && c < b.y && r + c < b.x + b.y)
        return 1;
    if (r < b.x + b.d2 && c > b.y && r - c < b.x - b.y)
        return 2;
    return c < bottom_column && r - c > b.x - b.y + 2 * b.d1 ? 3 : 4;
}

static int district_of(const rulebook *rules, border b, int r, int c)
{
    /* How far the cell lies within the nearest side; negative beyond it. */
    int down_left = r - c - (b.x - b.y);
    int down_right = r + c - (b.x + b.y);
    int depth =
        SG_MIN(SG_MIN(down_left, 2 * b.d1 - down_left), SG_MIN(down_right, 2 * b.d2 - down_right));
    if (depth < 0)
        return outer_district(rules, b, r, c);
    return depth == 0 ? DISTRICTS : inner_district(rules, b, r, c);
}

static void divide(const rulebook *rules, int side, world *now)
{
    border b = now->chosen;
    for (int r = 1; r <= side; r++)
        for (int c = 1; c <= side; c++)
            now->districts[r - 1][c - 1] = (uint8_t)district_of(rules, b, r, c);
}

static void count_people(const rulebook *rules, const puzzle *in, world *now)
{
    memset(now->totals, 0, sizeof now->totals);
    for (int row = 0; row < in->side; row++)
        for (int column = 0; column < in->side; column++)
            now->totals[now->districts[row][column]] += in->people[row][column];
    now->gap = gap_of(now->totals, rules->last_compared);
}

/* Returns the first border with the least gap. */
static border search(const rulebook *rules, const puzzle *in, int *least, sg_run *run)
{
    world trial = {0};
    border best = {0};
    *least = INT_MAX;
    while (next_border(&trial.chosen, in->side) && sg_next_position(run)) {
        if (!is_tried(rules, trial.chosen, in->side))
            continue;
        divide(rules, in->side, &trial);
        count_people(rules, in, &trial);
        if (trial.gap < *least) {
            *least = trial.gap;
            best = trial.chosen;
        }
    }
    return best;
}

static sg_line_of_play line_of(border b, int side, int gap)
{
    sg_line_of_play line = {.choice_count = side * side, .merit = -gap};
    if (b.x > 0) {
        sg_add_move(&line, (b.x - 1) * side + b.y - 1, SG_MSG("word.top", b.x, b.y));
        sg_add_move(&line, b.d1 - 1, SG_MSG("word.length", 1, b.d1));
        sg_add_move(&line, b.d2 - 1, SG_MSG("word.length", 2, b.d2));
    }
    return line;
}

/* False if no border that the rules try begins so. */
static bool choose(const rulebook *rules, int side, border *b, int move, int choice)
{
    if (move == 0)
        *b = (border){choice / side + 1, choice % side + 1};
    else if (move == 1)
        b->d1 = choice + 1;
    else if (move == 2)
        b->d2 = choice + 1;
    border least = {b->x, b->y, SG_MAX(b->d1, 1), SG_MAX(b->d2, 1)};
    if (!rules->sides_may_differ && b->d2 == 0)
        least.d2 = least.d1;
    return move < MOVES && is_tried(rules, least, side);
}

static void note_border(sg_run *run, border b, int side)
{
    sg_note_if(run, b.x == 1, MET_TOP_ROW);
    sg_note_if(run, b.y - b.d1 == 1, MET_LEFT_COLUMN);
    sg_note_if(run, b.x + b.d1 + b.d2 == side, MET_BOTTOM_ROW);
    sg_note_if(run, b.y + b.d2 == side, MET_RIGHT_COLUMN);
    sg_note_if(run, b.d1 != b.d2, b.d1 > b.d2 ? MET_LONGER_LEFT : MET_LONGER_RIGHT);
    sg_note(run, b.d1 + b.d2 == 2 ? MET_SMALLEST : b.d1 == 1 || b.d2 == 1 ? MET_THIN : MET_WIDE);
}

static void note_totals(sg_run *run, const world *now)
{
    bool fifth_decides = gap_of(now->totals, DISTRICTS - 1) < now->gap;
    sg_note_if(run, fifth_decides,
               now->totals[DISTRICTS] > now->totals[1] ? MET_FIFTH_MOST : MET_FIFTH_FEWEST);
    sg_note_if(run, now->gap == 0, MET_ALL_EQUAL);
}

static void show_line(const rulebook *rules, const puzzle *in, const sg_line_of_play *line,
                      world *now, sg_run *run)
{
    for (int move = 0; move < line->length && !now->refused && sg_next_step(run); move++) {
        now->refused = !choose(rules, in->side, &now->chosen, move, line->moves[move].choice);
        if (now->refused)
            sg_refuse_move(run);
        sg_show(run, PHASE_CHOOSE, now, sizeof *now);
    }
    if (now->refused || now->chosen.d2 == 0)
        return;
    divide(rules, in->side, now);
    note_border(run, now->chosen, in->side);
    sg_show(run, PHASE_DIVIDE, now, sizeof *now);
    count_people(rules, in, now);
    note_totals(run, now);
    sg_show(run, PHASE_COUNT, now, sizeof *now);
}

static void play(const void *input, const void *rules, sg_run *run)
{
    const puzzle *in = input;
    world now;
    memset(&now, 0, sizeof now);
    border best = {0};
    if (sg_must_search(run)) {
        best = search(rules, in, &now.answer, run);
        sg_print(run, now.answer);
    }
    sg_line_of_play own = line_of(best, in->side, now.answer);
    const sg_line_of_play *played = sg_line_to_show(run, &own);
    now.is_given = played != &own;
    sg_show(run, PHASE_START, &now, sizeof now);
    show_line(rules, in, played, &now, run);
    sg_show(run, PHASE_END, &now, sizeof now);
}

static const rulebook right_rules = {
    .sides_may_differ = true,
    .inside = WHOLE_INSIDE,
    .above_top = 1,
    .beside_right = 2,
    .beside_left = 3,
    .below_bottom = 4,
    .last_compared = DISTRICTS,
};
