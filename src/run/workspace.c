#include "run/workspace.h"

#include "run/helper.h"
#include "run/interruption.h"
#include "run/system.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct sg_workspace {
    char folder[SG_PATH_SIZE];
    int lifeline;
    pid_t janitor;
    atomic_ulong folders_made;
};

static bool make_folder_in(const char *parent, char folder[SG_PATH_SIZE], sg_error *error)
{
    char absolute[SG_PATH_SIZE];
    if (realpath(parent, absolute) && sg_join_path(folder, absolute, "sangeo-XXXXXX", error) &&
        mkdtemp(folder))
        return true;
    folder[0] = '\0';
    return sg_fail_errno(error, "run.no-scratch", parent);
}

static bool make_root(sg_workspace *workspace, sg_error *error)
{
    const char *chosen = getenv("TMPDIR");
    if (chosen && *chosen) {
        bool made = make_folder_in(chosen, workspace->folder, error);
        if (made || errno != ENOENT)
            return made;
    }
    return make_folder_in("/tmp", workspace->folder, error);
}

static bool start_janitor(sg_workspace *workspace, sg_error *error)
{
    int ends[2];
    if (sg_open_pipe(ends)) {
        workspace->janitor = sg_start_helper(&(sg_helper_call){
            SG_JANITOR, .folder = workspace->folder, .fds = {-1, -1, -1, -1, ends[SG_READ_END]}});
        workspace->lifeline = ends[SG_WRITE_END];
        sg_close_fd(&ends[SG_READ_END]);
    }
    return workspace->janitor || sg_fail_errno(error, "run.cannot-start", "sangeo");
}

sg_workspace *sg_workspace_open(sg_error *error)
{
    sg_workspace *workspace = calloc(1, sizeof *workspace);
    if (!workspace || !sg_catch_interruptions()) {
        sg_fail_errno(error, "run.cannot-start", "sangeo");
        free(workspace);
        return NULL;
    }
    workspace->lifeline = -1;
    if (make_root(workspace, error) && start_janitor(workspace, error))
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
    sg_close_fd(&workspace->lifeline);
    sg_await_helper(workspace->janitor);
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

int sg_workspace_lifeline(const sg_workspace *workspace)
{
    return workspace->lifeline;
}

int sg_cpu_count(void)
{
    return SG_MAX(sg_usable_cpus(), 1);
}
