#include "host/posix/system/system.h"

#ifdef __APPLE__

#include <crt_externs.h>
#include <errno.h>
#include <libproc.h>
#include <mach-o/dyld.h>
#include <mach/mach_time.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_INHERITED_FD = 10240 };

const sg_system_traits sg_system = {
    .utf8_locale = "en_US.UTF-8",
    .installs_with_brew = true,
    .library_name_flag = "-Wl,-install_name,@rpath/",
    .libraries_beside_flag = "-Wl,-rpath,@loader_path",
};

bool sg_own_executable(char path[SG_PATH_SIZE])
{
    char given[SG_PATH_SIZE];
    uint32_t size = sizeof given;
    errno = ENAMETOOLONG;
    return _NSGetExecutablePath(given, &size) == 0 && realpath(given, path);
}

char *const *sg_own_environment(void)
{
    return *_NSGetEnviron();
}

int sg_usable_cpus(void)
{
    return (int)SG_MAX(sysconf(_SC_NPROCESSORS_ONLN), 0);
}

int sg_open_special_nameless_file(const char *folder)
{
    (void)folder;
    return -1;
}

bool sg_send(int socket, const void *bytes, size_t size)
{
    int on = 1;
    return setsockopt(socket, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on) == 0 &&
           sg_write_all(socket, bytes, size);
}

void sg_close_descriptors_from(int first)
{
    for (int fd = first, end = SG_MIN(getdtablesize(), MAX_INHERITED_FD); fd < end; fd++)
        (void)close(fd);
}

/* macOS has none of the next four. A program's process group is still killed as a whole. */

void sg_adopt_orphans(void) {}

void sg_die_with_parent(void) {}

void sg_fix_address_layout(void) {}

void sg_confine_writes(const char *folder)
{
    (void)folder;
}

bool sg_can_confine_writes(void)
{
    return false;
}

int64_t sg_peak_memory_kb(const struct rusage *usage)
{
    return usage->ru_maxrss / 1024;
}

void sg_list_children(pid_t parent, sg_processes *list)
{
    int room = (int)((SG_MAX_PROCESSES - list->count) * sizeof(pid_t));
    if (room == 0)
        return;
    int bytes = proc_listpids(PROC_PPID_ONLY, (uint32_t)parent, list->ids + list->count, room);
    list->count += (size_t)SG_MAX(bytes, 0) / sizeof(pid_t);
}

bool sg_inspect_process(pid_t id, sg_process_state *state)
{
    struct proc_taskinfo task;
    mach_timebase_info_data_t unit;
    if (proc_pidinfo(id, PROC_PIDTASKINFO, 0, &task, sizeof task) != (int)sizeof task ||
        mach_timebase_info(&unit) != KERN_SUCCESS)
        return false;
    uint64_t nanoseconds = (task.pti_total_user + task.pti_total_system) * unit.numer / unit.denom;
    *state = (sg_process_state){
        .cpu_ms = (int64_t)(nanoseconds / 1000000),
        .memory_kb = (int64_t)(task.pti_resident_size / 1024),
        .threads = task.pti_threadnum,
        .busy = task.pti_numrunning > 0,
    };
    return true;
}

#endif
