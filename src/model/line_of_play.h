/* One line of play of a problem that searches: the moves, in order, from the start.
 *
 * Such a model searches, prints the best result, and shows one line frame by frame. Alone it shows
 * its own best. But two rules' best lines may have nothing in common, and then a misread rule would
 * not show. So a replay gives both runs the same line: the one that claims the better result, which
 * the other rules cannot match. */
#ifndef SG_MODEL_LINE_OF_PLAY_H
#define SG_MODEL_LINE_OF_PLAY_H

#include "model/run.h"
#include "text/message.h"

enum { SG_MAX_MOVES = 32 };

typedef struct {
    int choice;      /* a direction, a cell or a piece; it must mean the same under any rules */
    sg_message name; /* a word or two; strings in it must be constants */
} sg_line_move;

typedef struct sg_line_of_play {
    /* Set by a caller that wants this line played. Otherwise the model fills in its best. */
    bool given;
    bool skips_search; /* and wants only its frames, quickly: there is then no answer */

    /* Set by the model. */
    int choice_count; /* choices count from 0; none if the problem does not search */
    bool refused;     /* the rules do not allow some move of a given line */
    int64_t merit;    /* more is better: the result, negated where the least is sought */

    int length;
    sg_line_move moves[SG_MAX_MOVES];
} sg_line_of_play;

static inline void sg_add_move(sg_line_of_play *line, int choice, sg_message name)
{
    if (line->length < SG_MAX_MOVES)
        line->moves[line->length++] = (sg_line_move){choice, name};
}

static inline bool sg_same_moves(const sg_line_of_play *a, const sg_line_of_play *b)
{
    bool same = a->length == b->length;
    for (int i = 0; same && i < a->length; i++)
        same = a->moves[i].choice == b->moves[i].choice;
    return same;
}

/* For models. */

static inline bool sg_must_search(const sg_run *run)
{
    return !run->line || !run->line->skips_search;
}

/* The line to show: `best` itself, unless the caller gave another. The answer is the search's
 * either way. */
static inline const sg_line_of_play *sg_line_to_show(sg_run *run, const sg_line_of_play *best)
{
    sg_line_of_play *line = run->line;
    if (!line)
        return best;
    if (!line->given)
        *line = *best;
    line->choice_count = best->choice_count;
    line->refused = false;
    return sg_must_search(run) && sg_same_moves(line, best) ? best : line;
}

/* The next move of the given line is not allowed. Show one last frame, which says so. */
static inline void sg_refuse_move(sg_run *run)
{
    if (run->line)
        run->line->refused = true;
}

#endif
