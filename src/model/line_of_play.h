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
    bool given;    /* set by a caller that wants it played; otherwise the model fills in its best */
    bool searched; /* set by the model */
    int64_t merit; /* more is better: the result, negated where the least is sought */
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

/* For a model, after its search: the line to show, which is `best` itself unless the caller gave
 * another. Play that one as far as the rules allow. A move that they do not allow gets a frame
 * that says so, which is the last. Either way, the answer is that of the search. */
static inline const sg_line_of_play *sg_line_to_show(sg_run *run, const sg_line_of_play *best)
{
    if (run->line && !run->line->given) {
        *run->line = *best;
        run->line->searched = true;
    }
    return run->line && !sg_same_moves(run->line, best) ? run->line : best;
}

#endif
