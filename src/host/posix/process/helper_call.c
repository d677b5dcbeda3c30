#include "host/posix/process/helper_call.h"

#include "host/posix/process/helper.h"
#include "host/posix/process/launcher.h"
#include "host/posix/system/system.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* It makes the folder itself, so there is no moment at which nobody would remove it. */
static int cleaner_main(const char *parent)
{
    sg_new_folder made = {0};
    sg_error ignored;
    (void)signal(SIGPIPE, SIG_IGN);
    if (!sg_join_path(made.path, parent, "sangeo-XXXXXX", &ignored) || !mkdtemp(made.path))
        made.failure = errno;
    (void)sg_write_all(SG_SOCKET_FD, &made, sizeof made);
    /* A pipe that nobody writes to gives nothing until all its write ends are closed. */
    sg_discard_pending(SG_KEEPALIVE_FD);
    return made.failure || sg_remove_tree(made.path) ? EXIT_SUCCESS : EXIT_FAILURE;
}

bool sg_is_helper_call(int argc, char **argv)
{
    return argc > 2 && argv[1][0] == SG_HELPER_MARK;
}

int sg_helper_main(char **argv)
{
    struct stat keepalive;
    if (fstat(SG_KEEPALIVE_FD, &keepalive) != 0 || !S_ISFIFO(keepalive.st_mode))
        return EXIT_FAILURE;
    sg_close_descriptors_from(SG_HELPER_FDS);
    if (argv[1][1] == SG_CLEANER)
        return cleaner_main(argv[2]);
    if (argv[1][1] == SG_LAUNCHER && argv[3])
        return sg_launcher_main((int)strtol(argv[1] + 2, NULL, 10), argv[2], argv + 3);
    return EXIT_FAILURE;
}
