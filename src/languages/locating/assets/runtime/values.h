/* Writes snapshots into the record. */
#ifndef SG_VALUES_H
#define SG_VALUES_H

#include "snapshot.h"

/* With a space before it. */
void sg_put_value(const sg_type *type, const char *snapshot);
/* An event for each part of the variable that differs between two snapshots. */
void sg_put_changes(int variable, const char *before, const char *after);

#endif
