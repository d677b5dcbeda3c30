#include "export/folder.h"

#include "host/posix/os/files.h"

#include <errno.h>
#include <sys/stat.h>

enum { FOLDER_MODE = 0777 };

static bool survey(const char *path, const sg_buffer *contents, sg_error *error)
{
    struct stat found;
    if (lstat(path, &found) != 0)
        return errno == ENOENT || sg_fail_errno(error, "os.cannot-write", path);
    sg_buffer held = {0};
    bool comparable = S_ISREG(found.st_mode) && (size_t)found.st_size == contents->size;
    bool ok = !comparable || sg_read_file(path, contents->size, &held, error);
    if (ok && !(comparable && sg_buffer_equal(&held, contents)))
        ok = sg_fail(error, SANGEO_BAD_ARGUMENT, SG_MSG("export.in-the-way", path));
    sg_buffer_free(&held);
    return ok;
}

static bool fill(const sg_folder *folder, const char *path, const sg_buffer *contents)
{
    if (!sg_make_parents(path, FOLDER_MODE, folder->error))
        return false;
    if (sg_write_file(path, contents->data, contents->size, SG_KEEP_EXISTING, folder->error))
        return true;
    if (errno != EEXIST)
        return false;
    if (folder->see_kept)
        folder->see_kept(folder->user, path);
    return true;
}

bool sg_put_file(const sg_folder *folder, const char *name, const sg_buffer *contents)
{
    char path[SG_PATH_SIZE];
    if (!sg_check_buffer(contents, folder->error) ||
        !sg_join_path(path, folder->path, name, folder->error))
        return false;
    return folder->pass == SG_SURVEY ? survey(path, contents, folder->error)
                                     : fill(folder, path, contents);
}

bool sg_put_and_free(const sg_folder *folder, const char *name, sg_buffer *contents)
{
    bool ok = sg_put_file(folder, name, contents);
    sg_buffer_free(contents);
    return ok;
}
