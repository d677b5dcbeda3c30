/* The languages by name, for front ends. */
#ifndef SG_LANGUAGES_NAMES_H
#define SG_LANGUAGES_NAMES_H

#include "host/language_terms.h"

/* In the order of --lang's choices. NULL past the last. */
const sg_language_terms *sg_language_at(size_t index);

/* By the extension, in any letter case: a .py file is CPython's. NULL if it is none of ours. */
const sg_language_terms *sg_language_of_file(const char *path);

#endif
