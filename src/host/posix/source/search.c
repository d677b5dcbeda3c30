#include "host/posix/source/search.h"

#include <string.h>

bool sg_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

const char *sg_after(const char *text, const char *words)
{
    const char *found = text ? strstr(text, words) : NULL;
    return found ? found + strlen(words) : NULL;
}

bool sg_holds(const sg_buffer *text, const char *words)
{
    return text->size > 0 && memmem(text->data, text->size, words, strlen(words));
}

bool sg_holds_any(const sg_buffer *text, const char *const *list)
{
    for (; list && *list; list++)
        if (sg_holds(text, *list))
            return true;
    return false;
}

bool sg_is_blank(const sg_buffer *text)
{
    return strspn(sg_buffer_text(text), " \t\r\n") == text->size;
}

void sg_drop_lines(sg_buffer *text, const char *words)
{
    size_t kept = 0;
    for (size_t at = 0, size; at < text->size; at += size) {
        const char *line = text->data + at;
        const char *end = memchr(line, '\n', text->size - at);
        size = end ? (size_t)(end + 1 - line) : text->size - at;
        if (memmem(line, size, words, strlen(words)))
            continue;
        memmove(text->data + kept, line, size);
        kept += size;
    }
    sg_buffer_truncate(text, kept);
}
