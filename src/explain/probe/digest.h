/* An output in a few words: enough to compare it token by token without keeping it. */
#ifndef SG_EXPLAIN_PROBE_DIGEST_H
#define SG_EXPLAIN_PROBE_DIGEST_H

#include "base/buffer.h"

typedef struct {
    uint64_t hash; /* of the tokens, whatever white space parts them */
    size_t size;   /* in bytes */
    size_t tokens;
    bool is_number; /* the output is one integer and nothing else */
    int64_t number; /* that integer; otherwise 0 */
} sg_digest;

sg_digest sg_digest_of(const sg_buffer *output);
size_t sg_count_tokens(const sg_buffer *text);

static inline bool sg_same_digest(const sg_digest *a, const sg_digest *b)
{
    return a->hash == b->hash && a->tokens == b->tokens;
}

#endif
