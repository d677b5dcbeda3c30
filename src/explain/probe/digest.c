#include "explain/probe/digest.h"

#include "base/hash.h"
#include "input/token.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DIGITS = 18 }; /* so that differences of two numbers fit too */

static bool is_integer(const char *token, size_t size)
{
    size_t sign = token[0] == '-';
    size_t digits = strspn(token + sign, "0123456789");
    return digits > 0 && digits <= MAX_DIGITS && sign + digits == size;
}

sg_digest sg_digest_of(const sg_buffer *output)
{
    sg_digest digest = {.hash = SG_HASH_START, .size = output->size};
    const char *at = sg_buffer_text(output);
    for (const char *end = at + output->size; at < end; at++) {
        const char *token = at;
        while (at < end && !sg_is_ascii_space(*at))
            at++;
        size_t size = (size_t)(at - token);
        if (size == 0)
            continue;
        digest.hash = sg_hash(sg_hash(digest.hash, token, size), " ", 1);
        digest.is_number = ++digest.tokens == 1 && is_integer(token, size);
        digest.number = digest.is_number ? strtoll(token, NULL, 10) : 0;
    }
    return digest;
}

size_t sg_count_tokens(const sg_buffer *text)
{
    size_t count = 0;
    bool after_space = true;
    for (size_t i = 0; i < text->size; i++) {
        bool space = sg_is_ascii_space(text->data[i]);
        count += after_space && !space;
        after_space = space;
    }
    return count;
}
