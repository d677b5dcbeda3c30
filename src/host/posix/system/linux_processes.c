/* Other processes, as /proc shows them. */
#include "host/posix/system/system.h"

#ifdef __linux__

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
