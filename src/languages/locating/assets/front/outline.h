/* Outlines the source for the search for a fix (locate/fix/protocol.h). */
#ifndef SG_OUTLINE_H
#define SG_OUTLINE_H

#include <stdio.h>

void sg_write_outline(FILE *out);

#endif
