/* Walking a ladder, and where a rung may be added. search.c chooses the rungs. */
#include "model.h"

static bool has_rung(const ladder *now, place at)
{
    return now->rows[at.row] >> at.gap & 1;
}

static void toggle_rung(ladder *now, place at)
{
    now->rows[at.row] ^= (uint16_t)(1U << at.gap);
}

static ladder first_ladder(const puzzle *in)
{
    ladder first = {{0}};
    for (int i = 0; i < in->rung_count; i++)
        toggle_rung(&first, in->rungs[i]);
    return first;
}

static bool has_room(const ladder *now, place at)
{
    return !(now->rows[at.row] & 7U << at.gap >> 1);
}

/* The line below a row, for a walker who enters it on `line`. Taking the rungs from left to right
 * matters only where mistaken rules let them touch. */
static int cross_row(const ladder *now, int row, int line)
{
    if (line > 0 && has_rung(now, (place){row, line - 1}))
        return line - 1;
    while (has_rung(now, (place){row, line}))
        line++;
    return line;
}

static void walk(const puzzle *in, const ladder *now, int ends[MAX_LINES])
{
    for (int walker = 0; walker < in->lines; walker++) {
        ends[walker] = walker;
        for (int row = 0; row < in->rows; row++)
            ends[walker] = cross_row(now, row, ends[walker]);
    }
}

static int count_strays(const puzzle *in, const int ends[MAX_LINES])
{
    int strays = 0;
    for (int walker = 0; walker < in->lines; walker++)
        strays += ends[walker] != walker;
    return strays;
}

static int count_odd_gaps(const ladder *now)
{
    unsigned odd = 0;
    int count = 0;
    for (int row = 0; row < MAX_ROWS; row++)
        odd ^= now->rows[row];
    for (; odd; odd >>= 1)
        count += (int)(odd & 1);
    return count;
}

/* `before` is the rung added last, which is earlier in reading order; or NULL. */
static objection objection_to(const rulebook *rules, const puzzle *in, const ladder *now,
                              const place *before, place at)
{
    if (rules->may_touch ? has_rung(now, at) : !has_room(now, at))
        return NO_ROOM;
    if (at.row >= in->rows - rules->unused_last_rows ||
        at.gap >= in->lines - 1 - rules->unused_last_gaps)
        return NOT_TRIED;
    if (before && ((rules->one_a_row && at.row == before->row) ||
                   (rules->gaps_never_fall && at.gap < before->gap)))
        return NOT_TRIED;
    return ALLOWED;
}

static const rulebook right_rules = {
    .most_added = MAX_ADDED,
    .answers_with = FEWEST_RUNGS,
    .most_odd_gaps = MAX_GAPS,
    .answer_without_way = NO_WAY,
};
