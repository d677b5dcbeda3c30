/* Breadth-first search over the places of the two marbles. */
#include "model.h"

typedef struct {
    position where;
    int16_t tilts;
    int16_t parent, direction; /* the visit that it came from, and how */
} visit;

typedef struct {
    bool pairs[MAX_CELLS][MAX_CELLS];
    bool cells[MARBLES][MAX_CELLS];
} memory;

typedef struct {
    visit visits[MAX_POSITIONS]; /* a win is the last */
    int count;
    memory seen;
} search;

static bool was_reached(const search *tree, position where)
{
    return tree->seen.pairs[where.at[RED_MARBLE]][where.at[BLUE_MARBLE]];
}

static bool is_worth_visiting(const rulebook *rules, const search *tree, position from, position to)
{
    bool red_is_new = !tree->seen.cells[RED_MARBLE][to.at[RED_MARBLE]];
    bool blue_is_new = !tree->seen.cells[BLUE_MARBLE][to.at[BLUE_MARBLE]];
    if (rules->red_must_move && to.at[RED_MARBLE] == from.at[RED_MARBLE])
        return false;
    if (rules->remembers == BY_PAIR)
        return !was_reached(tree, to);
    return red_is_new || (rules->remembers == BY_EACH_MARBLE && blue_is_new);
}

static void add_visit(search *tree, visit next)
{
    int red = next.where.at[RED_MARBLE];
    int blue = next.where.at[BLUE_MARBLE];
    tree->seen.pairs[red][blue] = true;
    tree->seen.cells[RED_MARBLE][red] = true;
    tree->seen.cells[BLUE_MARBLE][blue] = true;
    tree->visits[tree->count++] = next;
}

/* Tries each tilt from one visit, and says how the whole search then stands. */
static standing expand(const rulebook *rules, const puzzle *in, search *tree, int index,
                       sg_run *run)
{
    visit from = tree->visits[index];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        position to = tilt(rules, in, from.where, direction, run);
        standing result = judge(rules, to, run);
        if (result == LOST && rules->blue_falling == ENDS_SEARCH)
            return LOST;
        if (result == LOST && rules->blue_falling == ENDS_POSITION)
            break;
        if (result == WON || (result == GOES_ON && is_worth_visiting(rules, tree, from.where, to)))
            add_visit(tree,
                      (visit){to, (int16_t)(from.tilts + 1), (int16_t)index, (int16_t)direction});
        if (result == WON)
            return WON;
    }
    return GOES_ON;
}

/* Or NO_WIN. */
static int fewest_tilts(const rulebook *rules, const puzzle *in, search *tree, sg_run *run)
{
    memset(&tree->seen, 0, sizeof tree->seen);
    tree->count = 0;
    add_visit(tree, (visit){.where = first_position(in)});
    for (int index = 0; index < tree->count && sg_next_position(run); index++) {
        if (tree->visits[index].tilts >= rules->most_tilts) {
            sg_note(run, MET_OUT_OF_TILTS);
            return NO_WIN;
        }
        standing result = expand(rules, in, tree, index, run);
        if (result != GOES_ON)
            return result == WON ? tree->visits[index].tilts + 1 : NO_WIN;
    }
    sg_note(run, MET_NO_WAY);
    return NO_WIN;
}

static void add_moves_to(const search *tree, visit last, sg_line_of_play *line)
{
    if (last.tilts == 0)
        return;
    add_moves_to(tree, tree->visits[last.parent], line);
    sg_add_move(line, last.direction, SG_MSG(direction_words[last.direction]));
}
