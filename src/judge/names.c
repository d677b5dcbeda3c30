#include "judge/names.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FIRST_CAPACITY = 16 };

void sg_names_free(sg_names *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    *names = (sg_names){0};
}

bool sg_names_add(sg_names *names, const char *name, sg_error *error)
{
    if (names->count == names->capacity) {
        size_t capacity = SG_MAX(2 * names->capacity, (size_t)FIRST_CAPACITY);
        char **items = realloc(names->items, capacity * sizeof *items);
        if (!items)
            return sg_fail_memory(error);
        names->items = items;
        names->capacity = capacity;
    }
    char *copy = strdup(name);
    if (!copy)
        return sg_fail_memory(error);
    names->items[names->count++] = copy;
    return true;
}

static int compare_naturally(const void *left, const void *right)
{
    static const char digits[] = "0123456789";
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    for (; *a && *b; a++, b++) {
        size_t a_digits = strspn(a, digits);
        size_t b_digits = strspn(b, digits);
        if (a_digits > 0 && b_digits > 0 && a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        if (*a != *b)
            break;
    }
    return (unsigned char)*a - (unsigned char)*b;
}

static bool add_entries(DIR *stream, const char *folder, sg_names *names, sg_error *error)
{
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(stream);
        if (!entry)
            return errno == 0 || sg_fail_errno(error, "judge.cannot-list", folder);
        if (entry->d_name[0] != '.' && !sg_names_add(names, entry->d_name, error))
            return false;
    }
}

bool sg_list_folder(const char *folder, sg_names *names, sg_error *error)
{
    DIR *stream = opendir(folder);
    if (!stream && errno == ENOMEM)
        return sg_fail_memory(error);
    if (!stream)
        return sg_fail_errno(error, "judge.cannot-list", folder);
    bool listed = add_entries(stream, folder, names, error);
    int cause = errno;
    (void)closedir(stream);
    if (names->count > 1)
        qsort(names->items, names->count, sizeof *names->items, compare_naturally);
    errno = cause;
    return listed;
}

bool sg_has_suffix(const char *name, const char *suffix)
{
    size_t size = strlen(name);
    size_t suffix_size = strlen(suffix);
    return size >= suffix_size && strcmp(name + size - suffix_size, suffix) == 0;
}

bool sg_is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool sg_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool sg_resolve_folder_of(char resolved[SG_PATH_SIZE], const char *path, sg_error *error)
{
    _Static_assert(SG_PATH_SIZE >= PATH_MAX, "realpath needs the room");
    const char *name = sg_base_name(path);
    char given[SG_PATH_SIZE];
    char real[SG_PATH_SIZE];
    (void)snprintf(given, sizeof given, "%.*s.", (int)(name - path), path);
    return sg_join_path(resolved, realpath(given, real) ? real : given, name, error);
}
