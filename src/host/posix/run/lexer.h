/* Tells a source's code from its comments and strings: enough to find a name or a file's path. */
#ifndef SG_HOST_POSIX_RUN_LEXER_H
#define SG_HOST_POSIX_RUN_LEXER_H

#include "host/posix/run/language.h"

typedef enum { SG_NO_LEXEME, SG_WORD, SG_STRING, SG_SYMBOL } sg_lexeme_kind;

typedef struct {
    sg_lexeme_kind kind;
    const char *text; /* a string's has its quotes */
    size_t size;
} sg_lexeme;

typedef struct {
    sg_language language;
    const char *at; /* in NUL-terminated UTF-8 */
} sg_lexer;

/* SG_NO_LEXEME at the end. A space that is not ASCII is a symbol. */
sg_lexeme sg_next_lexeme(sg_lexer *lexer);
bool sg_lexeme_is(sg_lexeme lexeme, const char *text);

#endif
