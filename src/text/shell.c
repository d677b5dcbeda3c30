#include "text/shell.h"

#include "text/unicode.h"

#include <string.h>

static bool needs_no_quotes(const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+.,/:@";
    return *word && word[strspn(word, plain)] == '\0';
}

static bool is_printable(const char *word)
{
    for (const char *end = word + strlen(word); word < end;) {
        uint32_t character = sg_utf8_next(&word, end);
        if (character == SG_NOT_UTF8 || sg_is_control(character))
            return false;
    }
    return true;
}

/* $'...', which bash and zsh read, is the only quoting that can spell any byte. */
static void append_spelled(sg_buffer *out, const char *word)
{
    sg_append_text(out, "$'");
    for (; *word; word++) {
        unsigned char byte = (unsigned char)*word;
        if (byte < ' ' || byte > '~' || strchr("'\\!", byte))
            sg_append_printf(out, "\\%03o", byte);
        else
            sg_append_char(out, *word);
    }
    sg_append_char(out, '\'');
}

static void append_quoted(sg_buffer *out, const char *word)
{
    sg_append_char(out, '\'');
    for (; *word; word++) {
        if (*word == '\'')
            sg_append_text(out, "'\\''");
        else
            sg_append_char(out, *word);
    }
    sg_append_char(out, '\'');
}

void sg_append_shell_word(sg_buffer *out, const char *word)
{
    if (needs_no_quotes(word))
        sg_append_text(out, word);
    else if (is_printable(word))
        append_quoted(out, word);
    else
        append_spelled(out, word);
}
