/* The languages, and what each is allowed. */
#ifndef SG_HOST_POSIX_RUN_LANGUAGE_H
#define SG_HOST_POSIX_RUN_LANGUAGE_H

#include "host/host.h"

/* In the order of --lang's choices. */
typedef enum {
    SG_C,
    SG_CPP,
    SG_JAVA,
    SG_PYTHON,
    SG_PYPY,
    SG_KOTLIN,
    SG_NODE,
    SG_NO_LANGUAGE /* not known; for a ready command, that means C's limits */
} sg_language;

enum { SG_LANGUAGE_COUNT = SG_NO_LANGUAGE };

const sg_language_terms *sg_terms_of(sg_language language);

/* "cpp", as --lang and JSON spell it; "command" for SG_NO_LANGUAGE. */
const char *sg_language_id(sg_language language);
/* "C++", the same in both locales. */
const char *sg_language_title(sg_language language);

/* Each gives SG_NO_LANGUAGE if it cannot tell. */

/* By the extension, in any letter case. A .py file is SG_PYTHON. */
sg_language sg_language_of_path(const char *path);
/* By the runtime that a command line starts, such as python3 or java. */
sg_language sg_language_of_command(char *const *command);

/* `time_scale` is 1 unless the user gave one. The output allowed is that for an empty answer. */
sg_allowance sg_allowance_for(sg_language language, const sg_limits *limits, double time_scale);

#endif
