/* The variables that are recorded, and which of them each statement may change. The recorder looks
 * only at those after it, so an analysis that is in doubt must name too many. */
#ifndef SG_EFFECTS_H
#define SG_EFFECTS_H

#include "types.h"

/* Its number, or -1 if there is nothing in it to record. `scope` is empty for a global. */
int sg_add_variable(const sg_node *declaration, sg_range scope);
const sg_variable *sg_added_variable(int number);

/* Its number. The offset gives its line, and the locals that are alive at it. */
int sg_add_statement(int offset);
/* Adds to that statement what one node does, without its children. */
void sg_note_effects(int number, const sg_node *node);

/* The definitions of all the tables in calls.h. */
void sg_write_tables(FILE *out);

#endif
