/* Tells a file that only serves solutions, such as util.py, from a solution. */
#ifndef SG_JUDGE_SUPPORT_FILE_H
#define SG_JUDGE_SUPPORT_FILE_H

#include "base/buffer.h"

/* By its name and its text, in any of our languages. In doubt, it is a solution. */
bool sg_is_support_file(const char *path, const sg_buffer *source);

#endif
