/* All the edits of a source that are worth a try. */
#ifndef SG_LOCATE_FIX_KINDS_PROPOSE_H
#define SG_LOCATE_FIX_KINDS_PROPOSE_H

#include "locate/fix/source/edit.h"

typedef struct {
    sg_edit *list;
    size_t count;
    sg_arena arena;
} sg_edits;

/* `ran` says, by mark, which statements ran in a failing run: only those are edited. The edits
 * point into the outline. False if memory ran out; free them either way. */
bool sg_propose_edits(const sg_tree *outline, const bool *ran, bool crashes, sg_edits *edits);
void sg_edits_free(sg_edits *edits);

#endif
