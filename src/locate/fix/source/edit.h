/* An edit, and the text that it makes of a source: all else stays as the learner wrote it. */
#ifndef SG_LOCATE_FIX_SOURCE_EDIT_H
#define SG_LOCATE_FIX_SOURCE_EDIT_H

#include "locate/fix/source/outline.h"

enum { SG_MAX_CHANGES = 24 };

typedef enum {
    SG_CHANGE_TEXT,      /* from `start` to `end`, which lie in the node */
    SG_CHANGE_STATEMENT, /* an empty text deletes it */
    SG_CHANGE_BEFORE,
    SG_CHANGE_DECLARATION, /* goes before, and the other changes use it */
    SG_CHANGE_AFTER
} sg_change_kind;

/* But for the first kind, the node has a mark, and the text is statements at no indentation. */
typedef struct {
    sg_change_kind kind;
    const sg_node *node;
    const char *text;
    int start, end;
} sg_change;

typedef struct {
    const sg_change *changes; /* which do not overlap */
    size_t count;
    int cost;   /* ten more is about half as likely to be the fix */
    bool alone; /* it cannot be put behind a switch */
    int serial; /* orders those of one cost */
} sg_edit;

/* Appends the source from `start` to `end` with the edit's changes, which lie there. */
void sg_append_edited(sg_buffer *out, const sg_tree *outline, const sg_edit *edit, int start,
                      int end);
/* Replaces `out` with the whole edited source. */
void sg_apply_edit(sg_buffer *out, const sg_tree *outline, const sg_edit *edit);

/* The white space that begins the line on which a node starts. */
typedef struct {
    const char *text;
    size_t size;
} sg_indent;
sg_indent sg_indent_of(const sg_tree *outline, const sg_node *node);
bool sg_starts_line(const sg_tree *outline, const sg_node *node);
bool sg_has_own_lines(const sg_tree *outline, const sg_node *node);

/* Takes `from` off the start of each line but the first, and puts `to` there. */
void sg_append_reindented(sg_buffer *out, const char *text, sg_indent from, sg_indent to);

#endif
