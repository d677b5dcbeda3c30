/* What the build compiles in, so that the program needs no file from the checkout. */
#ifndef SG_CORE_EMBEDDED_H
#define SG_CORE_EMBEDDED_H

#include "core/base.h"

/* From every .msg file, sorted by scope and key. The scope is a problem's name, or empty. */
typedef struct {
    const char *scope;
    const char *key;
    const char *text[SG_LOCALE_COUNT];
} sg_wording;

extern const sg_wording sg_wordings[];
extern const size_t sg_wording_count;

/* Each problem's solution.c, everything in a folder named assets/, and a validator's sources. */
typedef struct {
    const char *path; /* below src/, such as "problems/gears/solution.c" */
    const char *text; /* NUL-terminated */
    size_t size;
} sg_asset;

extern const sg_asset sg_assets[];
extern const size_t sg_asset_count;

/* NULL if there is none. */
const sg_asset *sg_find_asset(const char *path);

/* The folders under src/problems/, sorted by number. */
extern const sangeo_problem *const sg_problems[];
extern const size_t sg_problem_count;

#endif
