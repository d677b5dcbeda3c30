#include "input/window.h"

#include "text/unicode.h"

#include <string.h>

/* A longest token, and the character that ends it. */
enum { LOOKAHEAD = SG_MAX_TOKEN_SIZE + 2 * SG_UTF8_MAX, BOM_SIZE = 3 };

static size_t take(sg_window *window, void *bytes, size_t capacity)
{
    ptrdiff_t got = window->source.read(window->source.user, bytes, capacity);
    if (got <= 0) {
        window->state = got == 0 ? SG_WINDOW_ENDED : SG_WINDOW_BROKEN;
        return 0;
    }
    window->taken += (size_t)got;
    if (window->taken > (size_t)SG_MAX_INPUT_MIB << 20)
        window->state = SG_WINDOW_TOO_LONG;
    return (size_t)got;
}

static size_t take_utf16(sg_window *window, char *out)
{
    sg_utf16 *decoder = &window->utf16;
    if (decoder->size < SG_UTF16_CHUNK && window->state == SG_WINDOW_OPEN)
        decoder->size +=
            take(window, decoder->bytes + decoder->size, SG_UTF16_CHUNK - decoder->size);
    return sg_utf16_decode(decoder, window->state != SG_WINDOW_OPEN, out);
}

static void end_at(sg_window *window, size_t size)
{
    window->end = window->bytes + size;
    memset(window->bytes + size, 0, SG_WINDOW_PADDING);
}

void sg_window_fill(sg_window *window)
{
    size_t size = (size_t)(window->end - window->at);
    if (size >= LOOKAHEAD || window->state != SG_WINDOW_OPEN)
        return;
    if (window->at != window->bytes) {
        (void)sg_window_place(window, window->at);
        window->offset += (size_t)(window->at - window->bytes);
        memmove(window->bytes, window->at, size);
        window->at = window->counted = window->bytes;
    }
    while (size < LOOKAHEAD && window->state == SG_WINDOW_OPEN)
        size += window->is_utf16 ? take_utf16(window, window->bytes + size)
                                 : take(window, window->bytes + size, SG_WINDOW_SIZE - size);
    end_at(window, size);
}

/* Returns how many bytes of text the first `size` raw ones became. */
static size_t start_utf16(sg_window *window, size_t size)
{
    window->is_utf16 = true;
    window->utf16.big_endian = window->bytes[0] == '\xFE';
    window->utf16.size = size;
    memcpy(window->utf16.bytes, window->bytes, size);
    return take_utf16(window, window->bytes);
}

void sg_window_open(sg_window *window, sangeo_source source)
{
    memset(window, 0, offsetof(sg_window, utf16));
    window->at = window->counted = window->bytes;
    window->place = (sg_place){1, 1};
    window->source = source;
    size_t size = 0;
    while (size < BOM_SIZE && window->state == SG_WINDOW_OPEN)
        size += take(window, window->bytes + size, SG_UTF16_CHUNK - size);
    if (size >= 2 &&
        (!memcmp(window->bytes, "\xFF\xFE", 2) || !memcmp(window->bytes, "\xFE\xFF", 2)))
        size = start_utf16(window, size);
    end_at(window, size);
    sg_window_fill(window);
    window->had_bom = memcmp(window->bytes, "\xEF\xBB\xBF", BOM_SIZE) == 0;
    if (window->had_bom)
        window->at = window->counted = window->bytes + BOM_SIZE;
}

/* Whole lines that end with a line feed alone need no look at their characters. */
static void count_plain_lines(sg_window *window, const char *byte)
{
    const char *at = window->counted;
    if (at >= byte || window->after_cr || memchr(at, '\r', (size_t)(byte - at)))
        return;
    for (const char *feed; (feed = memchr(at, '\n', (size_t)(byte - at))); at = feed + 1)
        window->place = (sg_place){window->place.line + 1, 1};
    window->counted = at;
}

sg_place sg_window_place(sg_window *window, const char *byte)
{
    count_plain_lines(window, byte);
    sg_place place = window->place;
    bool after_cr = window->after_cr;
    const char *at = window->counted;
    for (; at < byte; at++) {
        bool ends_line = *at == '\n' || *at == '\r';
        bool starts_character = ((unsigned char)*at & 0xC0) != 0x80;
        place.line += ends_line && !(after_cr && *at == '\n');
        place.column = ends_line ? 1 : place.column + starts_character;
        after_cr = *at == '\r';
    }
    window->counted = at;
    window->after_cr = after_cr;
    return window->place = place;
}

void sg_window_skip_lines(sg_window *window, const char *next, long lines)
{
    if (lines == 0)
        return;
    window->place = (sg_place){sg_window_place(window, window->at).line + lines, 1};
    window->after_cr = false;
    window->at = window->counted = next;
}

static ptrdiff_t read_memory(void *user, char *bytes, size_t capacity)
{
    sg_span *rest = user;
    size_t size = SG_MIN(rest->size, capacity);
    if (size == 0)
        return 0;
    memcpy(bytes, rest->bytes, size);
    rest->bytes += size;
    rest->size -= size;
    return (ptrdiff_t)size;
}

sangeo_source sg_memory_source(sg_span *rest)
{
    return (sangeo_source){read_memory, rest};
}
