#include "host/posix/process/workspace.h"

#include "host/posix/process/helper.h"
#include "host/posix/process/interruption.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct sg_workspace {
    char folder[SG_PATH_SIZE];
    int keepalive;
    pid_t cleaner;
    atomic_ulong folders_made;
};

static bool find_temporary_folder(char folder[SG_PATH_SIZE], sg_error *error)
{
    const char *chosen = getenv("TMPDIR");
    return (chosen && realpath(chosen, folder)) || realpath("/tmp", folder) ||
           sg_fail_errno(error, "run.no-scratch", "/tmp");
}

static bool start_cleaner(sg_workspace *workspace, const char *parent, sg_new_folder *made)
{
    int keepalive[2];
    int sockets[2] = {-1, -1};
    if (sg_open_pipe(keepalive) && sg_open_socket_pair(sockets))
        workspace->cleaner = sg_start_helper(&(sg_helper_call){
            SG_CLEANER, .folder = parent, .fds = {-1, -1, -1, sockets[1], keepalive[SG_READ_END]}});
    workspace->keepalive = keepalive[SG_WRITE_END];
    sg_close_fd(&keepalive[SG_READ_END]);
    sg_close_fd(&sockets[1]);
    bool started = workspace->cleaner && sg_receive(sockets[0], made, sizeof *made);
    sg_close_fd(&sockets[0]);
    return started;
}

static bool make_root(sg_workspace *workspace, sg_error *error)
{
    char parent[SG_PATH_SIZE];
    sg_new_folder made;
    if (!find_temporary_folder(parent, error))
        return false;
    if (!start_cleaner(workspace, parent, &made))
        return sg_fail_errno(error, "run.cannot-start", "sangeo");
    errno = made.failure;
    return made.failure ? sg_fail_errno(error, "run.no-scratch", parent)
                        : sg_join_path(workspace->folder, "", made.path, error);
}

sg_workspace *sg_workspace_open(sg_error *error)
{
    sg_workspace *workspace = calloc(1, sizeof *workspace);
    if (!workspace || !sg_catch_interruptions()) {
        sg_fail_errno(error, "run.cannot-start", "sangeo");
        free(workspace);
        return NULL;
    }
    workspace->keepalive = -1;
    if (make_root(workspace, error))
        return workspace;
    sg_workspace_close(workspace);
    return NULL;
}

void sg_workspace_close(sg_workspace *workspace)
{
    if (!workspace)
        return;
    if (*workspace->folder)
        (void)sg_remove_tree(workspace->folder);
    sg_close_fd(&workspace->keepalive);
    sg_await_helper(workspace->cleaner);
    sg_release_interruptions();
    free(workspace);
}

bool sg_workspace_new_folder(sg_workspace *workspace, char path[SG_PATH_SIZE], sg_error *error)
{
    char name[32];
    (void)snprintf(name, sizeof name, "%lu", ++workspace->folders_made);
    return sg_join_path(path, workspace->folder, name, error) &&
           (mkdir(path, S_IRWXU) == 0 || sg_fail_errno(error, "run.no-scratch", workspace->folder));
}

int sg_workspace_keepalive(const sg_workspace *workspace)
{
    return workspace->keepalive;
}
