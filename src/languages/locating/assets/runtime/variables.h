/* The variables that are alive in a run, and what the record last said of each. */
#ifndef SG_VARIABLES_H
#define SG_VARIABLES_H

#include "snapshot.h"

void sg_open_variables(void);
/* `depth` is that of the call that declares it. */
void sg_add_variable(int variable, const void *address, const size_t sizes[SG_MAX_VLA_LEVELS],
                     int depth);
/* Forgets the locals of that call that do not live at this offset in the source. */
void sg_end_scopes(int depth, int offset);
/* Forgets the locals of that call, and of deeper ones. */
void sg_end_call(int depth);
/* Records what a statement has changed so far. If it is `finished`, also what it has assigned
 * without a change. */
void sg_record_effects(const sg_statement *statement, int depth, bool finished);

#endif
