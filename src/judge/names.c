#include "judge/names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

static bool add_unless_hidden(void *names, const char *path, const char *name)
{
    (void)path;
    sg_error ignored;
    errno = ENOMEM;
    return name[0] == '.' || sg_names_add(names, name, &ignored);
}

bool sg_list_folder(const char *folder, sg_names *names, sg_error *error)
{
    if (!sg_visit_folder(folder, add_unless_hidden, names))
        return errno == ENOMEM ? sg_fail_memory(error)
                               : sg_fail_errno(error, "judge.cannot-list", folder);
    if (names->count > 1)
        qsort(names->items, names->count, sizeof *names->items, compare_naturally);
    return true;
}
