/* JSON, written as it goes. A trace has millions of lines, too many to build a tree for each.
 * Strings come out as valid UTF-8 and without "<", so the text is also safe inside a page.
 *
 * `key` is NULL for an item of an array, and for a value that stands alone. */
#ifndef SG_TEXT_JSON_H
#define SG_TEXT_JSON_H

#include "text/message.h"

/* `bracket` is '{' or '['; the caller appends the closing one. */
void sg_emit_open(sg_buffer *out, const char *key, char bracket);
void sg_emit_int(sg_buffer *out, const char *key, int64_t value);
void sg_emit_bool(sg_buffer *out, const char *key, bool value);
void sg_emit_null(sg_buffer *out, const char *key);
/* `digits` is a number as JSON spells it, such as "1.5". */
void sg_emit_number(sg_buffer *out, const char *key, const char *digits);
/* These two write null for NULL. */
void sg_emit_bytes(sg_buffer *out, const char *key, const char *bytes, size_t size);
void sg_emit_text(sg_buffer *out, const char *key, const char *text);
void sg_emit_message(sg_buffer *out, const char *key, sg_message_context messages,
                     sg_message message);

#endif
