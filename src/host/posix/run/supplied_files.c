#include "host/posix/run/supplied_files.h"

#include "host/posix/source/search.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define INPUT ".supplied/input"
#define ASKED ".supplied/asked"
#define WRITTEN ".supplied/written"

bool sg_lay_out_files(const char *folder, sg_supplied supplied, const sg_buffer *input,
                      sg_error *error)
{
    char path[SG_PATH_SIZE];
    if (!supplied.hooked)
        return true;
    if (!sg_join_path(path, folder, WRITTEN, error) || !sg_make_folders(path, S_IRWXU, error))
        return false;
    return !supplied.input || (sg_join_path(path, folder, INPUT, error) &&
                               sg_write_file(path, input->data, input->size, SG_REPLACE, error));
}

/* Without the folders, which may be those of a scratch copy. */
static const char *last_part(const char *path)
{
    const char *name = sg_base_name(path);
    const char *backslash = strrchr(name, '\\');
    return backslash ? backslash + 1 : name;
}

bool sg_find_input_file(const char *folder, char name[SG_FILE_NAME_SIZE])
{
    char path[SG_PATH_SIZE];
    sg_buffer asked = {0};
    sg_error ignored;
    bool found = sg_join_path(path, folder, ASKED, &ignored) &&
                 sg_read_file(path, SG_PATH_SIZE, &asked, &ignored);
    (void)snprintf(name, SG_FILE_NAME_SIZE, "%s", last_part(sg_buffer_text(&asked)));
    sg_buffer_free(&asked);
    return found;
}

typedef struct {
    char *name;
    int rank;
} best_file;

static bool has_part(const char *name, const char *const *parts)
{
    while (*parts && !strcasestr(name, *parts))
        parts++;
    return *parts != NULL;
}

/* 0 for a file that holds no answer. */
static int rank_as_output(const char *path, const char *name)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        has_part(name, SG_WORDS("log", "debug", "dbg", "err", "trace", "dump", "tmp", "temp")))
        return 0;
    return 1 + has_part(name, SG_WORDS("out", "ans", "res")) + 2 * (status.st_size > 0);
}

static bool consider_file(void *user, const char *path, const char *name)
{
    best_file *best = user;
    int rank = rank_as_output(path, name);
    if (rank > best->rank || (rank == best->rank && strcmp(name, best->name) < 0)) {
        best->rank = rank;
        (void)snprintf(best->name, SG_FILE_NAME_SIZE, "%s", name);
    }
    return true;
}

bool sg_find_output_file(const char *folder, char name[SG_FILE_NAME_SIZE])
{
    char written[SG_PATH_SIZE];
    sg_error ignored;
    best_file best = {name, 0};
    *name = '\0';
    return sg_join_path(written, folder, WRITTEN, &ignored) &&
           sg_visit_folder(written, consider_file, &best) && best.rank > 0;
}

bool sg_take_output_file(const char *folder, size_t limit, sg_result *result, sg_error *error)
{
    char name[SG_FILE_NAME_SIZE];
    char written[SG_PATH_SIZE];
    char path[SG_PATH_SIZE];
    if (result->ending == SG_CANCELLED || !sg_is_blank(&result->output) ||
        !sg_find_output_file(folder, name))
        return true;
    if (!sg_join_path(written, folder, WRITTEN, error) || !sg_join_path(path, written, name, error))
        return false;
    if (sg_read_file(path, limit, &result->output, error))
        return true;
    sg_buffer_clear(&result->output);
    result->ending = SG_MIN(result->ending, SG_OVER_OUTPUT);
    return error->status == SANGEO_INVALID_INPUT;
}
