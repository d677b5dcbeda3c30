/* How a language spells what edits are made of. */
#ifndef SG_LOCATE_FIX_SOURCE_DIALECT_H
#define SG_LOCATE_FIX_SOURCE_DIALECT_H

#include "base/base.h"

typedef enum { SG_PYTHON_FAMILY, SG_JAVA_FAMILY, SG_C_FAMILY, SG_CPP_FAMILY } sg_family;

typedef struct {
    sg_family family;
    const char *both, *either, *negation, *yes, *no;
    const char *end;     /* of a simple statement */
    const char *comment; /* to the end of the line */
    const char *tool;    /* what the names that a tool provides begin with */
} sg_dialect;

/* NULL for a language whose programs are not edited. */
const sg_dialect *sg_dialect_of(const char *language_id);

/* The size of the word, number, string or comment at `text`; else 1, or 0 at its end. */
size_t sg_token_size(const sg_dialect *dialect, const char *text);
bool sg_is_comment(const sg_dialect *dialect, const char *text);
/* Past white space and comments. */
const char *sg_skip_blanks(const sg_dialect *dialect, const char *text);

bool sg_is_word_character(char c);
bool sg_starts_with_word(const char *text, const char *word);
/* Where `word` first stands in `text` as no part of a longer word; or NULL. */
const char *sg_find_word(const char *text, const char *word);
/* Whether `item` is in a list with spaces between its items. */
bool sg_is_among(const char *item, const char *list);

#endif
