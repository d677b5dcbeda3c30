/* UTF-8 text without the C library's locales, which a default WSL does not have. */
#ifndef SG_TEXT_UNICODE_H
#define SG_TEXT_UNICODE_H

#include "base/buffer.h"

#define SG_NOT_UTF8 UINT32_MAX
enum { SG_REPLACEMENT_CHARACTER = 0xFFFD, SG_UTF8_MAX = 4 };
enum { SG_FIRST_SYLLABLE = 0xAC00, SG_LAST_SYLLABLE = 0xD7A3, SG_FINALS = 28 };

/* Decodes the character at `*at`, which is before `end`, and steps over it. A byte that starts no
 * valid character is stepped over alone and gives SG_NOT_UTF8. */
uint32_t sg_utf8_next(const char **at, const char *end);
/* Returns how many bytes it stored. */
size_t sg_utf8_encode(uint32_t character, char bytes[SG_UTF8_MAX]);
bool sg_utf8_valid(const char *text, size_t size);

/* Any space, visible or not, and any line end. */
bool sg_is_space(uint32_t character);
/* One that a terminal would obey rather than show. */
bool sg_is_control(uint32_t character);
/* The terminal columns that a character or a line takes. */
int sg_char_width(uint32_t character);
size_t sg_text_width(const char *text, size_t size);

/* For JSON and pages: bytes that are not UTF-8 become U+FFFD. */
void sg_append_utf8(sg_buffer *out, const char *text, size_t size);
/* For terminals: control characters, line ends and bytes that are not UTF-8 become escapes. */
void sg_append_escaped(sg_buffer *out, const char *text, size_t size);
/* For comparing names: composed Hangul, lower-case letters and digits, and nothing else. */
void sg_append_folded(sg_buffer *out, const char *text);
/* Wraps each line of `text` at spaces to `width` columns, with `indent` spaces before it, and ends
 * it. A line that itself starts with a space is a table or code, and is not wrapped. */
void sg_append_wrapped(sg_buffer *out, const char *text, size_t indent, size_t width);

#endif
