#include "run/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void sg_words_free(sg_words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (sg_words){0};
}

bool sg_check_words(const sg_words *words, sg_error *error)
{
    return !words->failed || sg_fail_memory(error);
}

void sg_add_word(sg_words *words, const char *format, ...)
{
    char **items = realloc(words->items, (words->count + 2) * sizeof *items);
    if (!items) {
        words->failed = true;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    bool made = vasprintf(&items[words->count], format, arguments) >= 0;
    va_end(arguments);
    words->items = items;
    words->count += made;
    words->failed |= !made;
    items[words->count] = NULL;
}

void sg_add_words(sg_words *words, char *const *list)
{
    for (; list && *list; list++)
        sg_add_word(words, "%s", *list);
}
