/* The languages, for front ends. */
#ifndef SG_LANGUAGES_NAMES_H
#define SG_LANGUAGES_NAMES_H

#include "host/posix/host.h"

enum { SG_LANGUAGE_COUNT = 7 };

/* For sg_open_posix_host. In the order of --lang's choices, and ending with NULL. */
extern const sg_language *const sg_languages[];
/* Their ids, likewise. */
extern const char *const sg_language_ids[];

/* In that order. NULL past the last. */
const sg_language_terms *sg_language_at(size_t index);

/* By the extension, in any letter case: a .py file is CPython's. NULL if it is none of ours. */
const sg_language_terms *sg_language_of_file(const char *path);

/* Whether the language with this id runs the sources of `language`, as PyPy does CPython's. */
bool sg_runs_sources_of(const char *id, const sg_language_terms *language);

#endif
