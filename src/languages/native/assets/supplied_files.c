/* Redirects the files that a C or C++ program opens, as host/posix/run/supplied_files.h agrees. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* On macOS a table names the replacements, and this library's own calls reach the originals.
 * Elsewhere a replacement takes the original's name. */
#ifdef __APPLE__
#define HOOK(name) hooked_##name
#define ORIGINAL(name) name
#else
#define HOOK(name) name
#define ORIGINAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#endif

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Sanitizers read the program and its libraries, to name a line. */
static bool belongs_to_system(const char *path)
{
    static const char *const folders[] = {"/dev/", "/proc/",      "/sys/",    "/etc/",
                                          "/lib",  "/usr/share/", "/usr/lib", "/System/"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        if (starts_with(path, folders[i]))
            return true;
    const char *library = strstr(path, ".so");
    return strstr(path, ".debug") || (library && (library[3] == '\0' || library[3] == '.'));
}

static bool is_in_workspace(const char *path, const char *scratch)
{
    size_t size = (size_t)(strrchr(scratch, '/') + 1 - scratch);
    char real[PATH_MAX];
    return realpath(path, real) && strncmp(real, scratch, size) == 0;
}

static const char *last_part(const char *path)
{
    const char *name = path;
    for (; *path; path++)
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    return name;
}

static void record_request(const char *scratch, const char *path)
{
    char asked[PATH_MAX];
    snprintf(asked, sizeof asked, "%s/.supplied/asked", scratch);
    int fd = ORIGINAL(open)(asked, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (fd >= 0) {
        dprintf(fd, "%s", path);
        close(fd);
    }
}

/* Returns `path` or `room`. */
static const char *redirect(const char *path, bool writes, char room[PATH_MAX])
{
    const char *scratch = getenv("TMPDIR");
    if (!path || !*last_part(path) || !scratch || *scratch != '/' || belongs_to_system(path))
        return path;
    snprintf(room, PATH_MAX, "%s/.supplied/written/%s", scratch, last_part(path));
    if (writes || access(room, F_OK) == 0)
        return room;
    snprintf(room, PATH_MAX, "%s/.supplied/input", scratch);
    if (access(room, F_OK) != 0 || is_in_workspace(path, scratch))
        return path;
    record_request(scratch, path);
    return room;
}

#define DEFINE_HOOKS(fopen, freopen, open, creat)                                                  \
    FILE *HOOK(fopen)(const char *path, const char *mode)                                          \
    {                                                                                              \
        char room[PATH_MAX];                                                                       \
        return ORIGINAL(fopen)(redirect(path, *mode != 'r', room), mode);                          \
    }                                                                                              \
    FILE *HOOK(freopen)(const char *path, const char *mode, FILE *stream)                          \
    {                                                                                              \
        char room[PATH_MAX];                                                                       \
        return ORIGINAL(freopen)(redirect(path, *mode != 'r', room), mode, stream);                \
    }                                                                                              \
    int HOOK(open)(const char *path, int flags, ...)                                               \
    {                                                                                              \
        char room[PATH_MAX];                                                                       \
        bool writes = flags & (O_WRONLY | O_CREAT);                                                \
        return ORIGINAL(open)(redirect(path, writes, room), flags, 0600);                          \
    }                                                                                              \
    int HOOK(creat)(const char *path, mode_t mode)                                                 \
    {                                                                                              \
        return HOOK(open)(path, O_WRONLY | O_CREAT | O_TRUNC, mode);                               \
    }

DEFINE_HOOKS(fopen, freopen, open, creat)
#ifdef __GLIBC__
DEFINE_HOOKS(fopen64, freopen64, open64, creat64)
#endif

#ifdef __APPLE__
__attribute__((used, section("__DATA,__interpose"))) static const void *const replacements[][2] = {
    {hooked_fopen, fopen}, {hooked_freopen, freopen}, {hooked_open, open}, {hooked_creat, creat}};
#endif
