#include "locate/fix/source/kept_text.h"

#include <string.h>

const char *sg_keep_bytes(sg_arena *arena, const char *bytes, size_t size)
{
    char *copy = SG_NEW(arena, char, size + 1);
    return copy ? memcpy(copy, bytes, size) : "";
}

const char *sg_keep_buffer(sg_arena *arena, sg_buffer *buffer)
{
    const char *kept = sg_keep_bytes(arena, sg_buffer_text(buffer), buffer->size);
    arena->failed |= buffer->failed;
    sg_buffer_free(buffer);
    return kept;
}

const char *sg_keep_printf(sg_arena *arena, const char *format, ...)
{
    sg_buffer text = {0};
    va_list args;
    va_start(args, format);
    sg_append_vprintf(&text, format, args);
    va_end(args);
    return sg_keep_buffer(arena, &text);
}
