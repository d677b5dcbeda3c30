/* Descriptors that close at an exec, and are numbered above those that a helper is given, so that
 * putting one in its place never overwrites another. Functions that fail leave errno. */
#ifndef SG_HOST_POSIX_PROCESS_DESCRIPTORS_H
#define SG_HOST_POSIX_PROCESS_DESCRIPTORS_H

#include <stdbool.h>
#include <stddef.h>

enum { SG_HELPER_FDS = 5 };
enum { SG_READ_END, SG_WRITE_END };

/* Turns any descriptor into such a one. -1 stays -1, and is also the result of a failure. */
int sg_take_fd(int fd);
/* Both ends are -1 after a failure. */
bool sg_open_pipe(int ends[2]);
bool sg_open_socket_pair(int ends[2]);
bool sg_stop_blocking(int fd);
/* Reads one whole message from a socket. */
bool sg_receive(int socket, void *bytes, size_t size);
/* Reads all that a descriptor which does not block has to give. */
void sg_discard_pending(int fd);
/* Accepts -1, leaves -1, and keeps errno. */
void sg_close_fd(int *fd);
void sg_close_pair(int ends[2]);

#endif
