/* The lines of an outline (locate/fix/protocol.h). */
#ifndef SG_NODES_H
#define SG_NODES_H

#include "source.h"

#include <stdio.h>

void sg_start_outline(FILE *out);
/* The nodes written until the matching sg_close_node are its children. */
void sg_open_node(const char *kind, sg_range range);
void sg_open_typed_node(const char *kind, sg_range range, CXType type);
void sg_close_node(void);
void sg_write_leaf(const char *kind, sg_range range);
/* For a part that the source leaves out. */
void sg_write_none(int offset);

#endif
