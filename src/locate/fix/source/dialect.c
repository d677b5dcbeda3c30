#include "locate/fix/source/dialect.h"

#include "text/ascii.h"

#include <string.h>

const sg_dialect *sg_dialect_of(const char *language_id)
{
    static const struct {
        const char *ids;
        sg_dialect dialect;
    } known[] = {
        {"python pypy", {SG_PYTHON_FAMILY, "and", "or", "not ", "True", "False", "", "#", "sg_"}},
        {"java", {SG_JAVA_FAMILY, "&&", "||", "!", "true", "false", ";", "//", "Sg."}},
        {"c", {SG_C_FAMILY, "&&", "||", "!", "1", "0", ";", "//", "sg_"}},
        {"cpp", {SG_CPP_FAMILY, "&&", "||", "!", "true", "false", ";", "//", "sg_"}},
    };
    for (size_t i = 0; i < SG_COUNT(known); i++)
        if (sg_is_among(language_id, known[i].ids))
            return &known[i].dialect;
    return NULL;
}

bool sg_is_word_character(char c)
{
    return sg_is_digit(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c & 0x80);
}

static bool opens_long_comment(const sg_dialect *dialect, const char *text)
{
    return dialect->family != SG_PYTHON_FAMILY && text[0] == '/' && text[1] == '*';
}

bool sg_is_comment(const sg_dialect *dialect, const char *text)
{
    return strncmp(text, dialect->comment, strlen(dialect->comment)) == 0 ||
           opens_long_comment(dialect, text);
}

static size_t string_size(const char *text)
{
    size_t quotes = text[1] == *text && text[2] == *text ? 3 : 1, size = quotes;
    while (text[size] && strncmp(text + size, text, quotes) != 0) {
        if (quotes == 1 && text[size] == '\n')
            return size;
        size += text[size] == '\\' && text[size + 1] ? 2 : 1;
    }
    return text[size] ? size + quotes : size;
}

size_t sg_token_size(const sg_dialect *dialect, const char *text)
{
    if (opens_long_comment(dialect, text)) {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : strlen(text);
    }
    if (sg_is_comment(dialect, text))
        return strcspn(text, "\n");
    if (*text == '"' || *text == '\'')
        return string_size(text);
    size_t size = 0;
    /* C++ may write a number as 1'000. */
    while (sg_is_word_character(text[size]) || (sg_is_digit(*text) && text[size] == '\''))
        size++;
    return size > 0 ? size : *text != '\0';
}

const char *sg_skip_blanks(const sg_dialect *dialect, const char *text)
{
    while (sg_is_ascii_space(*text) || *text == '\\' || sg_is_comment(dialect, text))
        text += sg_token_size(dialect, text);
    return text;
}

bool sg_starts_with_word(const char *text, const char *word)
{
    size_t size = strlen(word);
    return strncmp(text, word, size) == 0 && !sg_is_word_character(text[size]);
}

const char *sg_find_word(const char *text, const char *word)
{
    for (const char *at = text; *word && (at = strstr(at, word)); at++)
        if ((at == text || !sg_is_word_character(at[-1])) && sg_starts_with_word(at, word))
            return at;
    return NULL;
}

bool sg_is_among(const char *item, const char *list)
{
    size_t size = strlen(item);
    for (const char *at = list; size > 0 && (at = strstr(at, item)); at++)
        if ((at == list || at[-1] == ' ') && (at[size] == ' ' || at[size] == '\0'))
            return true;
    return false;
}
