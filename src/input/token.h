/* Tokens of an input: where they start and end, and what they say. Text ends at `end`. */
#ifndef SG_INPUT_TOKEN_H
#define SG_INPUT_TOKEN_H

#include "text/ascii.h"
#include "text/message.h"

typedef struct {
    const char *start, *end;
} sg_input_token;

/* The bytes of the space or line end at `at`, or 0 if there is none. */
size_t sg_space_size(const char *at, const char *end);
/* The token at `at`: empty at a space or the end, and cut off just past `limit` bytes. */
sg_input_token sg_token_at(const char *at, const char *end, size_t limit);
/* The bytes of `prefix` at `at` in any letter case and with any minus sign, or 0. */
size_t sg_prefix_size(const char *at, const char *end, const char *prefix);

/* False if it is no integer. One too large for an int comes out just beyond that range.
 * `plain` tells whether it is written as the exact layout writes it. */
bool sg_token_integer(sg_input_token token, int64_t *value, bool *plain);

enum { SG_FOUND_SIZE = 64 };
/* Words what stands at `at`, for "but found ...". The result may point into `room`. */
sg_arg sg_describe_found(const char *at, const char *end, char room[SG_FOUND_SIZE]);

#endif
