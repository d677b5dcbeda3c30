#include "host/posix/os/json.h"

#include "text/unicode.h"

json_t *sg_json_text(const char *text, size_t size)
{
    sg_buffer valid = {0};
    sg_append_utf8(&valid, text, size);
    json_t *string = valid.failed ? NULL : json_stringn(sg_buffer_text(&valid), valid.size);
    sg_buffer_free(&valid);
    return string;
}

static int append_piece(const char *bytes, size_t size, void *out)
{
    sg_append(out, bytes, size);
    return 0;
}

void sg_append_json_line(sg_buffer *out, json_t *value)
{
    if (!value || json_dump_callback(value, append_piece, out, JSON_ENCODE_ANY) != 0)
        out->failed = true;
    sg_append_char(out, '\n');
    json_decref(value);
}

json_t *sg_json_push(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}
