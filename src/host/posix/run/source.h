/* A learner's file, made fit to compile. Every line keeps its number. */
#ifndef SG_HOST_POSIX_RUN_SOURCE_H
#define SG_HOST_POSIX_RUN_SOURCE_H

#include "host/posix/run/jvm_names.h"

enum { SG_HABIT_SIZE = 128 };

/* All zeros to begin with. */
typedef struct {
    sg_buffer shown; /* as its author sees it, in UTF-8 */
    sg_buffer text;  /* what is compiled */
    sg_jvm_names names;
    /* The files that it means to use in place of the standard streams; or empty. */
    char input_file[SG_HABIT_SIZE], output_file[SG_HABIT_SIZE];
    bool has_odd_spaces;
} sg_source;

/* Takes any bytes. False only if memory ran out. */
bool sg_prepare_source(sg_source *source, sg_language language, const char *bytes, size_t size,
                       sg_error *error);
void sg_source_free(sg_source *source);

/* Whether one of `words`, which end with NULL, is in its code. */
bool sg_source_mentions(const sg_source *source, sg_language language, const char *const *words);
/* Says which habits an exam's judge may refuse, and returns how many. The notes borrow from it. */
size_t sg_list_habits(const sg_source *source, sg_language language,
                      sg_message notes[SG_MAX_NOTES]);

#endif
