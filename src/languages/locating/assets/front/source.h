/* The learner's source as libclang parsed it: its tokens, its uses of macros, and a syntax tree in
 * which every position is an offset into its text. */
#ifndef SG_SOURCE_H
#define SG_SOURCE_H

#include "../memory.h"

#include <clang-c/Index.h>

typedef struct {
    int start, end;
} sg_range;

typedef struct sg_node {
    CXCursor cursor;
    enum CXCursorKind kind;
    /* What comes from a macro's body has the range of that macro's whole use. */
    sg_range range;
    SG_LIST(struct sg_node *) children; /* declarations, statements and expressions only */
} sg_node;

typedef struct {
    sg_range range;
    SG_LIST(sg_range) arguments;
} sg_macro_use;

typedef struct {
    CXTranslationUnit unit;
    CXFile file;
    const char *text;
    int size;
    SG_LIST(sg_range) tokens;
    SG_LIST(sg_macro_use) macros;      /* in the order of the text */
    SG_LIST(sg_range) defined_numbers; /* the 5 of `#define N 5` */
    sg_node root;
} sg_parsed_source;

/* A run of the front end reads one source. */
extern sg_parsed_source sg_source_file;

void sg_read_source(CXTranslationUnit unit, const char *path);

#define SG_EACH_CHILD(child, node)                                                                 \
    for (sg_node **each_ = (node)->children.items, *child;                                         \
         each_ && each_ < (node)->children.items + (node)->children.count && (child = *each_);     \
         each_++)

/* NULL if there is no such child. */
sg_node *sg_child(const sg_node *node, size_t index);
sg_node *sg_last_child(const sg_node *node);
/* The expression within parentheses and implicit conversions. */
const sg_node *sg_unwrap(const sg_node *expression);

/* Also a lambda, but only with a body that is written out. */
bool sg_is_function(const sg_node *node);
bool sg_is_loop(const sg_node *node);
bool sg_is_label(const sg_node *node);
/* With the semicolon that ends it. */
sg_range sg_statement_range(const sg_node *statement);
/* The token that names a declaration or a member. */
sg_range sg_name_range(const sg_node *node);

typedef struct {
    int open, close;   /* the offsets of the parentheses */
    int semicolons[2]; /* of the first two between them; 0 for one that is missing */
} sg_header;

/* False unless the statement starts with a keyword and a parenthesis, rather than a macro. */
bool sg_read_header(const sg_node *statement, sg_header *header);

/* The first token that starts at or after an offset, and the last that ends at or before it. They
 * are empty if there is none. */
sg_range sg_token_after(int offset);
sg_range sg_token_before(int offset);
bool sg_text_is(sg_range range, const char *text);
/* The offset of the bracket that closes the one at this offset. */
int sg_closing_bracket(int offset);
int sg_line_at(int offset);

/* NULL if none starts there. */
const sg_macro_use *sg_macro_at(int offset);
/* Whether the offset is in a macro's use, and past its start. */
bool sg_is_inside_macro(int offset);
bool sg_is_in_source(CXCursor cursor);

static inline bool sg_same_range(sg_range a, sg_range b)
{
    return a.start == b.start && a.end == b.end;
}

static inline bool sg_contains(sg_range outer, sg_range inner)
{
    return outer.start <= inner.start && inner.end <= outer.end;
}

/* Strings are left to the end of the process, like all else that the front end allocates. */
static inline const char *sg_name_of(CXCursor cursor)
{
    return clang_getCString(clang_getCursorSpelling(cursor));
}

#endif
