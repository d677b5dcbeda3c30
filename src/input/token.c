#include "input/token.h"

#include "text/unicode.h"

#include <limits.h>
#include <string.h>

enum { SHOWN_BYTES = 32, DOS_END_OF_FILE = 0x1A, LATIN1_NO_BREAK_SPACE = 0xA0 };

#define MINUS_SIGN "\xE2\x88\x92" /* U+2212 */

size_t sg_prefix_size(const char *at, const char *end, const char *prefix)
{
    const size_t sign_size = strlen(MINUS_SIGN);
    const char *next = at;
    for (; *prefix; prefix++) {
        if (next < end && sg_lower_case(*next) == sg_lower_case(*prefix))
            next++;
        else if (*prefix == '-' && (size_t)(end - next) >= sign_size &&
                 memcmp(next, MINUS_SIGN, sign_size) == 0)
            next += sign_size;
        else
            return 0;
    }
    return (size_t)(next - at);
}

size_t sg_space_size(const char *at, const char *end)
{
    if (at == end)
        return 0;
    unsigned char byte = (unsigned char)*at;
    if (byte < 0x80)
        return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == DOS_END_OF_FILE;
    const char *next = at;
    if (sg_is_space(sg_utf8_next(&next, end)) || byte == LATIN1_NO_BREAK_SPACE)
        return (size_t)(next - at);
    return sg_prefix_size(at, end, "\xA1\xA1"); /* the ideographic space of CP949 */
}

sg_input_token sg_token_at(const char *at, const char *end, size_t limit)
{
    const char *next = at;
    while (next < end && (size_t)(next - at) <= limit) {
        if (*next > ' ' && (unsigned char)*next < 0x80)
            next++;
        else if (sg_space_size(next, end))
            break;
        else
            (void)sg_utf8_next(&next, end);
    }
    return (sg_input_token){at, next};
}

bool sg_token_integer(sg_input_token token, int64_t *value, bool *plain)
{
    if (token.start == token.end)
        return false;
    size_t minus = sg_prefix_size(token.start, token.end, "-");
    const char *digits = token.start + (*token.start == '+' ? 1 : minus);
    int64_t magnitude = 0;
    for (const char *at = digits; at < token.end; at++) {
        if (!sg_is_digit(*at))
            return false;
        magnitude = SG_MIN(magnitude * 10 + (*at - '0'), INT_MAX + INT64_C(2));
    }
    if (digits == token.end)
        return false;
    *value = minus ? -magnitude : magnitude;
    *plain = minus <= 1 && *token.start != '+' && (*digits != '0' || token.end == token.start + 1);
    return true;
}

/* Text has no NUL, and seldom another control character. */
static bool looks_binary(sg_input_token token)
{
    for (const char *at = token.start; at < token.end; at++)
        if ((unsigned char)*at < '\t')
            return true;
    return false;
}

static const char *space_key(char first)
{
    switch (first) {
    case ' ':
        return "found.space";
    case '\t':
        return "found.tab";
    case '\n':
        return "found.line-end";
    case '\r':
        return "found.carriage-return";
    default:
        return "found.odd-space";
    }
}

sg_arg sg_describe_found(const char *at, const char *end, char room[SG_FOUND_SIZE])
{
    if (at == end)
        return SG_KEY("found.end");
    if (sg_space_size(at, end))
        return SG_KEY(space_key(*at));
    sg_input_token shown = sg_token_at(at, end, SHOWN_BYTES);
    if (looks_binary(shown))
        return SG_KEY("found.binary");
    bool whole = shown.end == end || sg_space_size(shown.end, end);
    sg_buffer text = sg_buffer_over(room, SG_FOUND_SIZE);
    sg_append_char(&text, '\'');
    sg_append(&text, shown.start, (size_t)(shown.end - shown.start));
    sg_append_text(&text, whole ? "'" : "...'");
    return sg_text_arg(room);
}
