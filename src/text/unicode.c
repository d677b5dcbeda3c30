#include "text/unicode.h"

#include <string.h>

typedef struct {
    uint32_t first, last;
} char_range;

static const char_range spaces[] = {
    {0x09, 0x0D},     {0x20, 0x20},     {0x85, 0x85},     {0xA0, 0xA0},     {0x2000, 0x200F},
    {0x2028, 0x2029}, {0x202F, 0x202F}, {0x205F, 0x2060}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF},
};
static const char_range zero_width[] = {
    {0x0300, 0x036F}, {0x1160, 0x11FF}, {0x200B, 0x200F},
    {0x2060, 0x2064}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF},
};
static const char_range double_width[] = {
    {0x1100, 0x115F}, {0x2E80, 0x303E}, {0x3041, 0xA4CF}, {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},
    {0xFE30, 0xFE6F}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD},
};
/* C0 and C1 controls, and those that reorder or break the text around them. */
static const char_range controls[] = {{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}};

static bool within(uint32_t character, const char_range *ranges, size_t count)
{
    for (size_t i = 0; i < count && ranges[i].first <= character; i++)
        if (character <= ranges[i].last)
            return true;
    return false;
}

uint32_t sg_utf8_next(const char **at, const char *end)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*at;
    ++*at;
    if (bytes[0] < 0x80)
        return bytes[0];
    int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4 || end - *at < more)
        return SG_NOT_UTF8;
    uint32_t character = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return SG_NOT_UTF8;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[more] || character > 0x10FFFF || surrogate)
        return SG_NOT_UTF8;
    *at += more;
    return character;
}

size_t sg_utf8_encode(uint32_t character, char bytes[SG_UTF8_MAX])
{
    static const unsigned char lead[] = {0, 0xC0, 0xE0, 0xF0};
    size_t more = (size_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = more; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[more] | character);
    return more + 1;
}

bool sg_utf8_valid(const char *text, size_t size)
{
    for (const char *end = text + size; text < end;)
        if (sg_utf8_next(&text, end) == SG_NOT_UTF8)
            return false;
    return true;
}

bool sg_is_space(uint32_t character)
{
    return within(character, spaces, SG_COUNT(spaces));
}

bool sg_is_control(uint32_t character)
{
    return within(character, controls, SG_COUNT(controls));
}

int sg_char_width(uint32_t character)
{
    if (within(character, zero_width, SG_COUNT(zero_width)))
        return 0;
    return within(character, double_width, SG_COUNT(double_width)) ? 2 : 1;
}

size_t sg_text_width(const char *text, size_t size)
{
    size_t width = 0;
    for (const char *end = text + size; text < end;)
        width += (size_t)sg_char_width(sg_utf8_next(&text, end));
    return width;
}

static void append_character(sg_buffer *out, uint32_t character)
{
    char bytes[SG_UTF8_MAX];
    sg_append(out, bytes, sg_utf8_encode(character, bytes));
}

void sg_append_utf8(sg_buffer *out, const char *text, size_t size)
{
    for (const char *end = text + size; text < end;) {
        uint32_t character = sg_utf8_next(&text, end);
        append_character(out, character == SG_NOT_UTF8 ? SG_REPLACEMENT_CHARACTER : character);
    }
}

void sg_append_escaped(sg_buffer *out, const char *text, size_t size)
{
    for (const char *end = text + size; text < end;) {
        unsigned byte = (unsigned char)*text;
        uint32_t character = sg_utf8_next(&text, end);
        if (character != SG_NOT_UTF8 && !sg_is_control(character))
            append_character(out, character);
        else if (byte == '\n' || byte == '\r' || byte == '\t')
            sg_append_text(out, byte == '\n' ? "\\n" : byte == '\r' ? "\\r" : "\\t");
        else if (character == SG_NOT_UTF8 || character < 0x80)
            sg_append_printf(out, "\\x%02x", byte);
        else
            sg_append_printf(out, "\\u%04x", (unsigned)character);
    }
}

/* The syllable that `jamo` makes with the character before it, or 0. macOS spells file names in
 * these parts. The arithmetic is that of the Unicode Standard, section 3.12. */
static uint32_t compose_hangul(uint32_t before, uint32_t jamo)
{
    enum { INITIAL = 0x1100, INITIALS = 19, VOWEL = 0x1161, VOWELS = 21, FINAL = 0x11A7 };
    if (before - INITIAL < INITIALS && jamo - VOWEL < VOWELS)
        return SG_FIRST_SYLLABLE + ((before - INITIAL) * VOWELS + jamo - VOWEL) * SG_FINALS;
    bool open = before >= SG_FIRST_SYLLABLE && before <= SG_LAST_SYLLABLE &&
                (before - SG_FIRST_SYLLABLE) % SG_FINALS == 0;
    return open && jamo > FINAL && jamo < FINAL + SG_FINALS ? before + jamo - FINAL : 0;
}

static void append_if_letter(sg_buffer *out, uint32_t character)
{
    static const char_range letters[] = {
        {'0', '9'}, {'a', 'z'}, {SG_FIRST_SYLLABLE, SG_LAST_SYLLABLE}};
    if (character >= 'A' && character <= 'Z')
        character += 'a' - 'A';
    if (within(character, letters, SG_COUNT(letters)))
        append_character(out, character);
}

void sg_append_folded(sg_buffer *out, const char *text)
{
    uint32_t held = 0;
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = sg_utf8_next(&text, end);
        uint32_t syllable = compose_hangul(held, character);
        if (!syllable)
            append_if_letter(out, held);
        held = syllable ? syllable : character;
    }
    append_if_letter(out, held);
}

/* How many bytes of `line` to keep on one row: as many words as fit, and at least one. */
static size_t row_size(const char *line, size_t size, size_t width)
{
    size_t kept = 0;
    for (size_t i = 0; i <= size; i++) {
        if (i < size && line[i] != ' ')
            continue;
        if (kept > 0 && sg_text_width(line, i) > width)
            break;
        kept = i;
    }
    return kept;
}

void sg_append_wrapped(sg_buffer *out, const char *text, size_t indent, size_t width)
{
    size_t room = width > indent ? width - indent : 1;
    bool starts_line = true;
    while (*text) {
        size_t size = strcspn(text, "\n");
        if (!(starts_line && *text == ' '))
            size = row_size(text, size, room);
        sg_append_repeated(out, ' ', size ? indent : 0);
        sg_append(out, text, size);
        sg_append_char(out, '\n');
        text += size;
        starts_line = *text == '\n';
        text += starts_line ? 1 : strspn(text, " ");
    }
}
