#include "text/utf16.h"

#include "text/unicode.h"

#include <string.h>

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_MASK = 0xFC00 };

static uint32_t unit_at(const sg_utf16 *decoder, size_t index)
{
    const unsigned char *bytes = decoder->bytes + index;
    return (uint32_t)bytes[!decoder->big_endian] << 8 | bytes[decoder->big_endian];
}

/* Returns how many bytes the character at `index` takes, or 0 if it is not all there. */
static size_t next_character(const sg_utf16 *decoder, size_t index, uint32_t *character)
{
    size_t left = decoder->size - index;
    *character = SG_REPLACEMENT_CHARACTER;
    if (left < 2)
        return 0;
    uint32_t unit = unit_at(decoder, index);
    if ((unit & SURROGATE_MASK) != HIGH_SURROGATE) {
        if ((unit & SURROGATE_MASK) != LOW_SURROGATE)
            *character = unit;
        return 2;
    }
    if (left < 4)
        return 0;
    uint32_t low = unit_at(decoder, index + 2);
    if ((low & SURROGATE_MASK) != LOW_SURROGATE)
        return 2;
    *character = 0x10000 + ((unit - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
    return 4;
}

size_t sg_utf16_decode(sg_utf16 *decoder, bool at_end, char *out)
{
    size_t index = 0;
    size_t written = 0;
    while (index < decoder->size) {
        uint32_t character;
        size_t size = next_character(decoder, index, &character);
        if (size == 0 && !at_end)
            break;
        index = size ? index + size : decoder->size;
        written += sg_utf8_encode(character, out + written);
    }
    decoder->size -= index;
    memmove(decoder->bytes, decoder->bytes + index, decoder->size);
    return written;
}
