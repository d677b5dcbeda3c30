/* Compares a program's output with the answer. Either may hold any bytes. */
#ifndef SG_TEXT_COMPARE_H
#define SG_TEXT_COMPARE_H

#include "base/buffer.h"

typedef enum {
    SG_SAME_OUTPUT,  /* but perhaps for white space at the ends of lines and of the text */
    SG_OTHER_LAYOUT, /* the same tokens: it passes, with a note */
    SG_OTHER_TOKENS
} sg_match;

sg_match sg_compare_output(const sg_buffer *expected, const sg_buffer *actual);

/* An output in a few words: enough to compare it token by token without keeping it. */
typedef struct {
    uint64_t hash; /* of the tokens, whatever white space parts them */
    size_t size;   /* in bytes */
    size_t tokens;
    int64_t largest; /* the greatest magnitude of any integer in it, up to INT64_MAX */
    /* It is one integer and nothing else, small enough that differences of two such fit too. */
    bool is_number;
    int64_t number; /* that integer; otherwise 0 */
} sg_output_digest;

sg_output_digest sg_digest_output(const sg_buffer *output);
size_t sg_token_count(const sg_buffer *text);

static inline bool sg_same_output(const sg_output_digest *a, const sg_output_digest *b)
{
    return a->hash == b->hash && a->tokens == b->tokens;
}

/* The line that holds a token, without its end. */
typedef struct {
    size_t number;    /* from 1 */
    const char *text; /* points into the output; NULL if that has no more tokens */
    size_t size;
    const char *token; /* within `text`; NULL if that is */
    size_t token_size;
} sg_output_line;

typedef struct {
    sg_output_line expected, actual;
} sg_difference;

/* Where the first tokens that differ stand. Neither side has text if there are none. */
sg_difference sg_first_difference(const sg_buffer *expected, const sg_buffer *actual);

/* Whether `actual` could be the start of the answer, cut off anywhere. */
bool sg_right_so_far(const sg_buffer *expected, const sg_buffer *actual);
/* Whether `actual` is the answer with other text before it, after it or between its lines. */
bool sg_has_debug_prints(const sg_buffer *expected, const sg_buffer *actual);

#endif
