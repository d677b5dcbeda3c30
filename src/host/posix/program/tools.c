#include "host/posix/program/tools.h"

#include "host/posix/system/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_QUOTED = 200 };

/* Links stay as they are: some tools go by the name that they were called by. */
static bool is_executable(const char *found, char path[SG_PATH_SIZE])
{
    char here[SG_PATH_SIZE] = "";
    struct stat status;
    sg_error ignored;
    if (stat(found, &status) != 0 || access(found, X_OK) != 0)
        return false;
    errno = EISDIR;
    return !S_ISDIR(status.st_mode) && (*found == '/' || getcwd(here, sizeof here)) &&
           sg_join_path(path, here, found, &ignored);
}

bool sg_find_tool(const char *name, char path[SG_PATH_SIZE])
{
    if (strchr(name, '/'))
        return is_executable(name, path);
    const char *folders = getenv("PATH");
    for (const char *at = folders ? folders : "/usr/local/bin:/usr/bin:/bin"; *at;) {
        char found[SG_PATH_SIZE];
        int size = (int)strcspn(at, ":");
        if (size > 0 && snprintf(found, sizeof found, "%.*s/%s", size, at, name) < SG_PATH_SIZE &&
            is_executable(found, path))
            return true;
        at += size + (at[size] == ':');
    }
    errno = ENOENT;
    return false;
}

const char *sg_install_line(const sg_language *language)
{
    return sg_system.installs_with_brew ? language->tool.with_brew : language->tool.with_apt;
}

bool sg_find_toolchain(const sg_language *language, char path[SG_PATH_SIZE], sg_error *error)
{
    for (const char *const *name = language->tool.names; *name; name++)
        if (sg_find_tool(*name, path))
            return true;
    return sg_fail(error, SANGEO_IO_ERROR,
                   SG_MSG("run.no-toolchain", language->terms.title, language->tool.names[0],
                          sg_install_line(language)));
}

bool sg_fail_toolchain(sg_error *error, const sg_language *language, const char *printed)
{
    char line[MAX_QUOTED];
    printed += strspn(printed, " \n");
    (void)snprintf(line, sizeof line, "%.*s", (int)strcspn(printed, "\n"), printed);
    return sg_fail(
        error, SANGEO_IO_ERROR,
        SG_MSG("run.broken-toolchain", language->terms.title, line, sg_install_line(language)));
}
