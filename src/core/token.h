/* Tokens of an input: where they start and end, and what they say. Text ends at `end`. */
#ifndef SG_CORE_TOKEN_H
#define SG_CORE_TOKEN_H

#include "core/message.h"

typedef struct {
    const char *start, *end;
} sg_input_token;

static inline bool sg_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool sg_is_ascii_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool sg_is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* The bytes of the space or line end at `at`, or 0 if there is none. */
size_t sg_space_size(const char *at, const char *end);
/* The token at `at`: empty at a space or the end, and cut off just past `limit` bytes. */
sg_input_token sg_token_at(const char *at, const char *end, size_t limit);
/* The bytes of `prefix` at `at` in any letter case, or 0 if it is not there. */
size_t sg_prefix_size(const char *at, const char *end, const char *prefix);

/* False if it is no integer. One too large for an int comes out just beyond that range.
 * `plain` tells whether it is written as the exact layout writes it. */
bool sg_token_integer(sg_input_token token, int64_t *value, bool *plain);

enum { SG_FOUND_SIZE = 64 };
/* Words what stands at `at`, for "but found ...". The result may point into `room`. */
sg_arg sg_describe_found(const char *at, const char *end, char room[SG_FOUND_SIZE]);

#endif
