/* What the build compiles in, so that the program needs no file from the checkout. */
#ifndef SG_BASE_EMBEDDED_H
#define SG_BASE_EMBEDDED_H

#include "base/base.h"

/* From every .msg file, sorted by scope and key. The scope is a problem's name, or empty. */
typedef struct {
    const char *scope;
    const char *key;
    const char *text[SG_LOCALE_COUNT];
} sg_wording;

/* One block of text, and offsets into it. As pointers they would all be relocated at each start. */
typedef struct {
    const char *block;
    const uint32_t *offsets;
    size_t count;
} sg_wording_table;

extern const sg_wording_table sg_wordings;

sg_wording sg_wording_at(size_t index);

/* `each` calls its argument for each wording, with a unique name and the four strings. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and literals. */
#define SG_WORDING_TEXT(name, scope, key, en, ko) scope "\0" key "\0" en "\0" ko,
#define SG_WORDING_ROOM(name, scope, key, en, ko)                                                  \
    char name[sizeof(scope) + sizeof(key) + sizeof(en) + sizeof(ko)];
#define SG_WORDING_OFFSET(name, scope, key, en, ko) offsetof(struct wording_block, name),
#define SG_DEFINE_WORDINGS(each)                                                                   \
    static const struct wording_block {                                                            \
        each(SG_WORDING_ROOM)                                                                      \
    } wording_block = {each(SG_WORDING_TEXT)};                                                     \
    static const uint32_t wording_offsets[] = {each(SG_WORDING_OFFSET)};                           \
    const sg_wording_table sg_wordings = {(const char *)&wording_block, wording_offsets,           \
                                          SG_COUNT(wording_offsets)}
/* NOLINTEND(bugprone-macro-parentheses) */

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
