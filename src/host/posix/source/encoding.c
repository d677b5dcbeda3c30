#include "host/posix/source/encoding.h"

#include "text/unicode.h"
#include "text/utf16.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

/* One byte of CP949 never gives more than this many of UTF-8. */
enum { MAX_GROWTH = 3 };

/* Where the system lacks the encoding, ASCII is kept: the rest is nearly always in comments. */
static void append_cp949(sg_buffer *out, const char *bytes, size_t size)
{
    char *room = sg_buffer_reserve(out, size * MAX_GROWTH);
    if (!room)
        return;
    iconv_t converter = iconv_open("UTF-8", "CP949");
    bool converts = (intptr_t)converter != -1;
    out->failed |= !converts && errno != EINVAL;
    char *from = (char *)bytes;
    char *to = room;
    for (size_t left = size * MAX_GROWTH; size > 0; from++, size--, left--) {
        if (converts)
            (void)iconv(converter, &from, &size, &to, &left);
        if (size == 0)
            break;
        *to++ = (unsigned char)*from < 0x80 ? *from : '?';
    }
    sg_buffer_commit(out, (size_t)(to - room));
    if (converts)
        (void)iconv_close(converter);
}

static void append_utf16(sg_buffer *out, bool big_endian, const char *bytes, size_t size)
{
    sg_utf16 decoder = {.big_endian = big_endian};
    for (char *room; size > 0 && (room = sg_buffer_reserve(out, SG_UTF16_MIN_ROOM));) {
        size_t taken = SG_MIN(size, SG_UTF16_CHUNK - decoder.size);
        memcpy(decoder.bytes + decoder.size, bytes, taken);
        decoder.size += taken;
        bytes += taken;
        size -= taken;
        sg_buffer_commit(out, sg_utf16_decode(&decoder, size == 0, room));
    }
}

static void append_lines(sg_buffer *out, const char *at, const char *end)
{
    while (at < end) {
        const char *stop = at;
        while (stop < end && *stop != '\n' && *stop != '\r' && *stop != '\0')
            stop++;
        size_t size = (size_t)(stop - at);
        if (sg_utf8_valid(at, size))
            sg_append(out, at, size);
        else
            append_cp949(out, at, size);
        if (stop == end)
            return;
        if (*stop != '\0')
            sg_append_char(out, '\n');
        at = stop + 1 + (*stop == '\r' && stop + 1 < end && stop[1] == '\n');
    }
}

static bool has_mark(const char *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

void sg_append_decoded_source(sg_buffer *out, const char *bytes, size_t size)
{
    static const char utf8_mark[] = "\xEF\xBB\xBF";
    bool little = has_mark(bytes, size, "\xFF\xFE");
    if (!little && !has_mark(bytes, size, "\xFE\xFF")) {
        size_t mark = has_mark(bytes, size, utf8_mark) ? strlen(utf8_mark) : 0;
        append_lines(out, bytes + mark, bytes + size);
        return;
    }
    sg_buffer text = {0};
    append_utf16(&text, !little, bytes + 2, size - 2);
    append_lines(out, sg_buffer_text(&text), sg_buffer_text(&text) + text.size);
    out->failed |= text.failed;
    sg_buffer_free(&text);
}
