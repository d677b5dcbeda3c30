/* Reads what a tool says of its runs (fix/protocol.h). A learner's program may have written any of
 * it, so nothing in it is trusted. */
#ifndef SG_LOCATE_FIX_SEARCH_REPLY_H
#define SG_LOCATE_FIX_SEARCH_REPLY_H

#include "base/base.h"
#include "locate/fix/protocol.h"

typedef enum { SG_REPLY_REFUSED, SG_REPLY_RAN, SG_REPLY_EDIT } sg_reply_kind;

typedef struct {
    sg_reply_kind kind;
    int64_t number;   /* a line, a count of steps, or an edit */
    const char *rest; /* the marks or the letters */
    size_t rest_size;
} sg_reply_line;

/* Moves past the next complete line of a known kind. False at the end. */
bool sg_read_reply_line(const char **reply, sg_reply_line *line);

typedef struct {
    uint8_t bits[SG_MAX_MARKS / 8];
} sg_marks;

sg_marks sg_read_marks(const sg_reply_line *line);

static inline bool sg_has_mark(const sg_marks *marks, int mark)
{
    return marks->bits[mark / 8] >> mark % 8 & 1;
}

#endif
