/* Finds the source files under a folder. */
#ifndef SG_JUDGE_SCAN_H
#define SG_JUDGE_SCAN_H

#include "judge/names.h"

/* Set the first two, and leave the rest zero. */
typedef struct {
    void (*skip)(void *user, const sg_error *why); /* told of what cannot be read */
    void *user;

    sg_names sources; /* in order; the caller frees them */
    size_t other_files;
} sg_scan;

/* Enters no hidden folder, no folder of installed packages, and no link to a folder, so there are
 * no loops. Fails only if `folder` itself cannot be read, or memory runs out. */
bool sg_scan_folder(const char *folder, sg_scan *scan, sg_error *error);

#endif
