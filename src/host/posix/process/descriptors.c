#include "host/posix/process/descriptors.h"

#include "host/posix/os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

int sg_take_fd(int fd)
{
    if (fd < 0)
        return -1;
    int moved = fcntl(fd, F_DUPFD_CLOEXEC, SG_HELPER_FDS);
    sg_close_fd(&fd);
    return moved;
}

static bool take_pair(bool opened, int ends[2])
{
    ends[0] = opened ? sg_take_fd(ends[0]) : -1;
    ends[1] = opened ? sg_take_fd(ends[1]) : -1;
    if (ends[0] >= 0 && ends[1] >= 0)
        return true;
    sg_close_pair(ends);
    return false;
}

bool sg_open_pipe(int ends[2])
{
    return take_pair(pipe(ends) == 0, ends);
}

bool sg_open_socket_pair(int ends[2])
{
    return take_pair(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0, ends);
}

bool sg_stop_blocking(int fd)
{
    return fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
}

bool sg_receive(int socket, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        errno = EPIPE;
        ptrdiff_t got = sg_read_some(socket, (char *)bytes + done, size - done);
        if (got <= 0)
            return false;
        done += (size_t)got;
    }
    return true;
}

void sg_discard_pending(int fd)
{
    char bytes[64];
    while (sg_read_some(fd, bytes, sizeof bytes) > 0)
        continue;
}

void sg_close_fd(int *fd)
{
    int cause = errno;
    if (*fd >= 0)
        (void)close(*fd);
    *fd = -1;
    errno = cause;
}

void sg_close_pair(int ends[2])
{
    sg_close_fd(&ends[0]);
    sg_close_fd(&ends[1]);
}
