#include "host/posix/run/helper.h"

#include "host/posix/run/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int place_descriptors(posix_spawn_file_actions_t *actions, const int fds[SG_HELPER_FDS])
{
    int failure = 0;
    for (int fd = 0; fd < SG_HELPER_FDS && !failure; fd++)
        failure = fds[fd] < 0
                      ? posix_spawn_file_actions_addopen(actions, fd, "/dev/null", O_RDWR, 0)
                      : posix_spawn_file_actions_adddup2(actions, fds[fd], fd);
    return failure;
}

/* Whatever sangeo's own parent ignored or blocked must not reach a program. */
static int set_apart(posix_spawnattr_t *attributes)
{
    sigset_t all;
    sigset_t none;
    (void)sigfillset(&all);
    (void)sigemptyset(&none);
    int failure = posix_spawnattr_setsigdefault(attributes, &all);
    failure = failure ? failure : posix_spawnattr_setsigmask(attributes, &none);
    short flags = POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK;
    return failure ? failure : posix_spawnattr_setflags(attributes, flags);
}

/* Returns an errno value. */
static int spawn(pid_t *id, const char *path, char *const *argv, const sg_helper_call *call)
{
    char *const no_variables[] = {NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure)
        return failure;
    failure = posix_spawnattr_init(&attributes);
    if (!failure) {
        failure = place_descriptors(&actions, call->fds);
        failure = failure ? failure : set_apart(&attributes);
        char *const *variables = call->environment ? call->environment->items : no_variables;
        failure = failure ? failure : posix_spawn(id, path, &actions, &attributes, argv, variables);
        (void)posix_spawnattr_destroy(&attributes);
    }
    (void)posix_spawn_file_actions_destroy(&actions);
    return failure;
}

pid_t sg_start_helper(const sg_helper_call *call)
{
    char self[SG_PATH_SIZE];
    if (!sg_own_executable(self))
        return 0;
    sg_strings argv = {0};
    SG_ADD_STRINGS(&argv, "sangeo-helper");
    sg_add_string(&argv, "%c%c%d", SG_HELPER_MARK, call->role, call->manner);
    SG_ADD_STRINGS(&argv, call->folder);
    sg_add_strings(&argv, call->command ? call->command->items : NULL);
    pid_t id = 0;
    int failure = argv.failed ? ENOMEM : spawn(&id, self, argv.items, call);
    sg_strings_free(&argv);
    errno = failure;
    return failure ? 0 : id;
}

void sg_await_helper(pid_t id)
{
    while (id > 0 && waitpid(id, NULL, 0) < 0 && errno == EINTR)
        continue;
}

/* It makes the folder itself, so there is no moment at which nobody would remove it. */
static int janitor_main(const char *parent)
{
    sg_new_folder made = {0};
    sg_error ignored;
    (void)signal(SIGPIPE, SIG_IGN);
    if (!sg_join_path(made.path, parent, "sangeo-XXXXXX", &ignored) || !mkdtemp(made.path))
        made.failure = errno;
    (void)sg_write_all(SG_SOCKET_FD, &made, sizeof made);
    /* A pipe that nobody writes to gives nothing until all its write ends are closed. */
    sg_discard_pending(SG_LIFELINE_FD);
    return made.failure || sg_remove_tree(made.path) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int sg_helper_main(char **argv)
{
    struct stat lifeline;
    if (fstat(SG_LIFELINE_FD, &lifeline) != 0 || !S_ISFIFO(lifeline.st_mode))
        return EXIT_FAILURE;
    sg_close_descriptors_from(SG_HELPER_FDS);
    if (argv[1][1] == SG_JANITOR)
        return janitor_main(argv[2]);
    if (argv[1][1] == SG_LAUNCHER && argv[3])
        return sg_launcher_main((int)strtol(argv[1] + 2, NULL, 10), argv[2], argv + 3);
    return EXIT_FAILURE;
}
