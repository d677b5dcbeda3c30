#include "host/posix/run/encoding.h"

#include "text/unicode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

/* One byte of CP949 or UTF-16 never gives more than this many of UTF-8. */
enum { MAX_GROWTH = 3 };

/* Where the system lacks the encoding, ASCII is kept: the rest is nearly always in comments. */
static void append_converted(sg_buffer *out, const char *encoding, size_t unit, const char *bytes,
                             size_t size)
{
    char *room = sg_buffer_reserve(out, size * MAX_GROWTH);
    if (!room)
        return;
    iconv_t converter = iconv_open("UTF-8", encoding);
    bool converts = (intptr_t)converter != -1;
    out->failed |= !converts && errno != EINVAL;
    char *from = (char *)bytes;
    char *to = room;
    for (size_t left = size * MAX_GROWTH; size >= unit; from += unit, size -= unit, left--) {
        if (converts)
            (void)iconv(converter, &from, &size, &to, &left);
        if (size < unit)
            break;
        *to++ = unit == 1 && (unsigned char)*from < 0x80 ? *from : '?';
    }
    sg_buffer_commit(out, (size_t)(to - room));
    if (converts)
        (void)iconv_close(converter);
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
            append_converted(out, "CP949", 1, at, size);
        if (stop == end)
            return;
        if (*stop != '\0')
            sg_append_char(out, '\n');
        at = stop + 1 + (*stop == '\r' && stop + 1 < end && stop[1] == '\n');
    }
}

static bool starts_with(const char *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

void sg_append_decoded_source(sg_buffer *out, const char *bytes, size_t size)
{
    static const char utf8_mark[] = "\xEF\xBB\xBF";
    bool little = starts_with(bytes, size, "\xFF\xFE");
    if (!little && !starts_with(bytes, size, "\xFE\xFF")) {
        size_t mark = starts_with(bytes, size, utf8_mark) ? strlen(utf8_mark) : 0;
        append_lines(out, bytes + mark, bytes + size);
        return;
    }
    sg_buffer text = {0};
    append_converted(&text, little ? "UTF-16LE" : "UTF-16BE", 2, bytes + 2, size - 2);
    append_lines(out, sg_buffer_text(&text), sg_buffer_text(&text) + text.size);
    out->failed |= text.failed;
    sg_buffer_free(&text);
}
