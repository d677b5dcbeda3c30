/* The parts of a path, as text. Nothing here looks at a disk. */
#ifndef SG_TEXT_PATH_H
#define SG_TEXT_PATH_H

#include <stdbool.h>
#include <string.h>

/* What follows the last slash. */
static inline const char *sg_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static inline bool sg_has_suffix(const char *name, const char *suffix)
{
    size_t size = strlen(name);
    size_t suffix_size = strlen(suffix);
    return size >= suffix_size && strcmp(name + size - suffix_size, suffix) == 0;
}

#endif
