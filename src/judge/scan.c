#include "judge/scan.h"

#include "host/posix/os/files.h"
#include "host/posix/run/language.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool holds_packages(const char *name)
{
    return strcmp(name, "node_modules") == 0 || strcmp(name, "site-packages") == 0;
}

static bool scan_file(const char *path, sg_scan *scan, sg_error *error)
{
    if (sg_language_of_path(path) != SG_NO_LANGUAGE) {
        if (access(path, R_OK) != 0)
            return sg_fail_errno(error, "os.cannot-read", path);
        if (sg_is_regular_file(path))
            return sg_names_add(&scan->sources, path, error);
    }
    scan->other_files++;
    return true;
}

static bool scan_entry(const char *folder, const char *name, sg_scan *scan, sg_error *error)
{
    char path[SG_PATH_SIZE];
    struct stat status;
    if (!sg_join_path(path, strcmp(folder, ".") == 0 ? "" : folder, name, error))
        return false;
    if (lstat(path, &status) != 0)
        return sg_fail_errno(error, "os.cannot-read", path);
    if (!S_ISDIR(status.st_mode))
        return scan_file(path, scan, error);
    return holds_packages(name) || sg_scan_folder(path, scan, error);
}

bool sg_scan_folder(const char *folder, sg_scan *scan, sg_error *error)
{
    sg_names names = {0};
    bool going = sg_list_folder(folder, &names, error);
    for (size_t i = 0; going && i < names.count; i++) {
        if (scan_entry(folder, names.items[i], scan, error))
            continue;
        going = error->status != SANGEO_NO_MEMORY;
        if (going)
            scan->skip(scan->user, error);
    }
    sg_names_free(&names);
    return going;
}
