/* Wrong submissions: solution.c with one edit. A problem's assets/wrong-edits.txt has three lines
 * for each, and blank lines between them: the mistake's id, the right code and the wrong code. */
#ifndef SG_EXPORT_WRONG_EDITS_H
#define SG_EXPORT_WRONG_EDITS_H

#include "base/buffer.h"

enum { SG_EDIT_LINE_SIZE = 128 };

typedef struct {
    char name[SG_EDIT_LINE_SIZE], right[SG_EDIT_LINE_SIZE], wrong[SG_EDIT_LINE_SIZE];
} sg_wrong_edit;

/* Takes the next one off the text at `*rest`. */
bool sg_next_wrong_edit(const char **rest, sg_wrong_edit *edit);
void sg_append_wrong_solution(sg_buffer *out, const char *solution, const sg_wrong_edit *edit);

#endif
