#include "run/system.h"

#ifdef __linux__

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

const sg_system_traits sg_system = {.utf8_locale = "C.UTF-8", .links_statically = true};

/* This name still works after a rebuild has replaced the file. */
bool sg_own_executable(char path[SG_PATH_SIZE])
{
    (void)snprintf(path, SG_PATH_SIZE, "/proc/self/exe");
    return true;
}

/* A container may be given less time than the processors that it sees. */
static long cpus_by_quota(void)
{
    char array[64];
    sg_buffer text = sg_buffer_over(array, sizeof array);
    int fd = open("/sys/fs/cgroup/cpu.max", O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    ptrdiff_t got = sg_read_some(fd, array, sizeof array - 1);
    (void)close(fd);
    sg_buffer_commit(&text, got > 0 ? (size_t)got : 0);
    char *rest;
    long quota = strtol(array, &rest, 10);
    long period = strtol(rest, NULL, 10);
    return quota > 0 && period > 0 ? (quota + period - 1) / period : 0;
}

int sg_usable_cpus(void)
{
    cpu_set_t set;
    int count = sched_getaffinity(0, sizeof set, &set) == 0 ? CPU_COUNT(&set) : 0;
    long quota = cpus_by_quota();
    return quota > 0 && quota < count ? (int)quota : count;
}

int sg_open_nameless_file(const char *folder)
{
    int fd = memfd_create("sangeo", MFD_CLOEXEC);
    return fd >= 0 ? fd : open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
}

bool sg_send(int socket, const void *bytes, size_t size)
{
    ssize_t sent;
    do
        sent = send(socket, bytes, size, MSG_NOSIGNAL);
    while (sent < 0 && errno == EINTR);
    return sent == (ssize_t)size;
}

static bool close_listed(void *user, const char *path, const char *name)
{
    (void)path;
    const int *first = user;
    int fd = (int)strtol(name, NULL, 10);
    /* The listing's own descriptor is one of those that close at an exec. */
    if (fd >= *first && fcntl(fd, F_GETFD) == 0)
        (void)close(fd);
    return true;
}

void sg_close_descriptors_from(int first)
{
    (void)sg_visit_folder("/proc/self/fd", close_listed, &first);
}

void sg_adopt_orphans(void)
{
    (void)prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void sg_die_with_parent(void)
{
    (void)prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void sg_fix_address_layout(void)
{
    (void)personality(ADDR_NO_RANDOMIZE);
}

int64_t sg_peak_memory_kb(const struct rusage *usage)
{
    return usage->ru_maxrss;
}

/* Landlock's interface, spelled out because a system's headers may be older than its kernel. */

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1 };
enum {
    WRITE_FILE = 1 << 1,
    REMOVE_OR_MAKE = 0x1FF0,
    REFER = 1 << 13,    /* since version 2 */
    TRUNCATE = 1 << 14, /* since version 3 */
};

typedef struct __attribute__((packed)) {
    uint64_t allowed;
    int32_t parent;
} path_rule;

static long landlock_version(void)
{
    return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
}

bool sg_can_confine_writes(void)
{
    return landlock_version() > 0;
}

static bool allow(int ruleset, const char *path, uint64_t access)
{
    path_rule rule = {access, open(path, O_PATH | O_CLOEXEC)};
    if (rule.parent < 0)
        return false;
    bool added = syscall(ADD_RULE, ruleset, RULE_PATH_BENEATH, &rule, 0) == 0;
    (void)close(rule.parent);
    return added;
}

void sg_confine_writes(const char *folder)
{
    long version = landlock_version();
    uint64_t to_files = WRITE_FILE | (version >= 3 ? TRUNCATE : 0);
    uint64_t all = to_files | REMOVE_OR_MAKE | (version >= 2 ? REFER : 0);
    int ruleset = version > 0 ? (int)syscall(CREATE_RULESET, &all, sizeof all, 0) : -1;
    if (ruleset < 0)
        return;
    (void)allow(ruleset, "/dev/null", to_files);
    if (allow(ruleset, folder, all) && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0)
        (void)syscall(RESTRICT_SELF, ruleset, 0);
    (void)close(ruleset);
}

/* Processes, from /proc. */

enum { ENTRY_SIZE = 4096 };

/* Fields of a stat file, counted from the state. */
enum { PARENT = 1, USER_TIME = 11, LAST_TIME = 14, THREADS = 17, RESIDENT = 21, FIELD_COUNT };

typedef struct {
    char state;
    long long fields[FIELD_COUNT];
} stat_line;

static bool read_entry(const char *folder, const char *name, char text[ENTRY_SIZE])
{
    (void)snprintf(text, ENTRY_SIZE, "%s/%s", folder, name);
    int fd = open(text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    ptrdiff_t got = sg_read_some(fd, text, ENTRY_SIZE - 1);
    (void)close(fd);
    text[SG_MAX(got, 0)] = '\0';
    return got >= 0;
}

static bool read_stat(const char *folder, stat_line *line)
{
    char text[ENTRY_SIZE];
    /* The name before the state may hold any character. */
    char *at = read_entry(folder, "stat", text) ? strrchr(text, ')') : NULL;
    if (!at || strlen(at) < strlen(") R"))
        return false;
    line->state = at[2];
    at += strlen(") R");
    for (int i = 1; i < FIELD_COUNT; i++)
        line->fields[i] = strtoll(at, &at, 10);
    return true;
}

static bool visit_threads(pid_t id, sg_visit *visit, void *user)
{
    char folder[64];
    (void)snprintf(folder, sizeof folder, "/proc/%ld/task", (long)id);
    return sg_visit_folder(folder, visit, user);
}

typedef struct {
    pid_t parent;
    sg_processes *list;
} search;

static void add_process(sg_processes *list, long id)
{
    if (list->count < SG_MAX_PROCESSES)
        list->ids[list->count++] = (pid_t)id;
}

static bool add_children_of_thread(void *user, const char *path, const char *name)
{
    (void)name;
    char text[ENTRY_SIZE];
    if (!read_entry(path, "children", text))
        return true;
    /* Each id is followed by a space, so one that the buffer cut short is left out. */
    char *at = text;
    for (long id; (id = strtol(at, &at, 10)) > 0 && *at == ' ';)
        add_process(((search *)user)->list, id);
    return true;
}

static bool add_if_child(void *user, const char *path, const char *name)
{
    search *wanted = user;
    long id = strtol(name, NULL, 10);
    stat_line line;
    if (id > 0 && read_stat(path, &line) && line.fields[PARENT] == wanted->parent)
        add_process(wanted->list, id);
    return true;
}

void sg_list_children(pid_t parent, sg_processes *list)
{
    search wanted = {parent, list};
    /* Some kernels keep no lists of children, and then every process must be asked. */
    if (access("/proc/thread-self/children", R_OK) == 0)
        (void)visit_threads(parent, add_children_of_thread, &wanted);
    else
        (void)sg_visit_folder("/proc", add_if_child, &wanted);
}

static bool is_busy(char state)
{
    return state == 'R' || state == 'D';
}

static bool look_for_busy_thread(void *user, const char *path, const char *name)
{
    (void)name;
    bool *busy = user;
    stat_line line;
    *busy = read_stat(path, &line) && is_busy(line.state);
    return !*busy;
}

bool sg_inspect_process(pid_t id, sg_process_state *state)
{
    char folder[64];
    (void)snprintf(folder, sizeof folder, "/proc/%ld", (long)id);
    stat_line line;
    if (!read_stat(folder, &line) || (line.state == 'Z' && line.fields[THREADS] <= 1))
        return false;
    int64_t ticks = 0;
    for (int i = USER_TIME; i <= LAST_TIME; i++)
        ticks += line.fields[i];
    *state = (sg_process_state){
        .cpu_ms = ticks * 1000 / sysconf(_SC_CLK_TCK),
        .memory_kb = line.fields[RESIDENT] * (sysconf(_SC_PAGESIZE) / 1024),
        .threads = (int)line.fields[THREADS],
        .busy = is_busy(line.state),
    };
    if (!state->busy && state->threads > 1)
        (void)visit_threads(id, look_for_busy_thread, &state->busy);
    return true;
}

#endif
