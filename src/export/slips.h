/* Wrong submissions: solution.c with one edit. A problem's assets/slips.txt has three lines for
 * each, and blank lines between them: the mistake's id, the right code and the wrong code. */
#ifndef SG_EXPORT_SLIPS_H
#define SG_EXPORT_SLIPS_H

#include "base/buffer.h"

enum { SG_SLIP_LINE_SIZE = 128 };

typedef struct {
    char name[SG_SLIP_LINE_SIZE], right[SG_SLIP_LINE_SIZE], wrong[SG_SLIP_LINE_SIZE];
} sg_slip;

/* Takes the next one off the text at `*rest`. */
bool sg_next_slip(const char **rest, sg_slip *slip);
void sg_append_with_slip(sg_buffer *out, const char *solution, const sg_slip *slip);

#endif
