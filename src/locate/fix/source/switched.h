/* Puts many edits into one source, each behind a switch, so that it is compiled once for all. */
#ifndef SG_LOCATE_FIX_SOURCE_SWITCHED_H
#define SG_LOCATE_FIX_SOURCE_SWITCHED_H

#include "locate/fix/source/edit.h"

/* Replaces `out`. The edits are numbered from 1, and one that is NULL is left out. An edit that
 * must be alone is simply applied. With no edits, the source marks the statements that run. */
void sg_write_switched(sg_buffer *out, const sg_tree *outline, const sg_edit *const *edits,
                       size_t count);

/* What `sg_site` must be for the edit to be on. */
int sg_site_number(const sg_tree *outline, const sg_edit *edit);

/* The number of the edit that a line of a switched source belongs to; 0 if none. */
size_t sg_edit_on_line(const char *switched, long line);

#endif
