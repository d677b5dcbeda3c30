/* The labels that get copied along with an input. Each function looks at the rest of one line. */
#ifndef SG_INPUT_LABEL_H
#define SG_INPUT_LABEL_H

#include "base/base.h"

/* Before the data: how much of the line is a label, such as "예제 입력 1" or a code fence. That is
 * all of it or none, except where the data starts after a colon, as in "Input: 3 2". */
size_t sg_input_label_size(const char *line, const char *end);
/* After the data: whether an answer or a code fence starts here, as in "=> 16" or "답: 2". */
bool sg_is_answer_label(const char *line, const char *end);

#endif
