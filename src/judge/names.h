/* A list of names or paths, such as what a folder holds. */
#ifndef SG_JUDGE_NAMES_H
#define SG_JUDGE_NAMES_H

#include "host/posix/os/files.h"

/* All zeros is an empty list. It owns its strings. */
typedef struct {
    char **items;
    size_t count, capacity;
} sg_names;

void sg_names_free(sg_names *names);
bool sg_names_add(sg_names *names, const char *name, sg_error *error);

/* Fills an empty list with the names in a folder that are not hidden, in the order that people
 * count: 2.in before 10.in. On failure it leaves errno. */
bool sg_list_folder(const char *folder, sg_names *names, sg_error *error);

#endif
