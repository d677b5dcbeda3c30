/* A command line or an environment. Like a buffer's, its failure sticks. */
#ifndef SG_RUN_WORDS_H
#define SG_RUN_WORDS_H

#include "core/error.h"

/* All zeros is an empty list. */
typedef struct {
    char **items; /* NULL, or ending with NULL */
    size_t count;
    bool failed;
} sg_words;

void sg_words_free(sg_words *words);
bool sg_check_words(const sg_words *words, sg_error *error);

/* These copy what they add. */
__attribute__((format(printf, 2, 3))) void sg_add_word(sg_words *words, const char *format, ...);
/* `list` ends with NULL, or is NULL. So a NULL among the macro's words ends them. */
void sg_add_words(sg_words *words, char *const *list);
#define SG_ADD_WORDS(words, ...)                                                                   \
    sg_add_words(words, (char *const *)(const char *[]){__VA_ARGS__, NULL})

#endif
