/* Work on several threads. */
#ifndef SG_HOST_POSIX_OS_THREAD_H
#define SG_HOST_POSIX_OS_THREAD_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

/* With a stack that a solver or a model can run on. */
bool sg_start_thread(pthread_t *thread, void *(*run)(void *user), void *user);

/* Calls `work` on each of an array of workers, and returns when all have. The first runs on this
 * thread, and any whose own cannot be started is left out: so workers must share their tasks. */
void sg_work_together(void (*work)(void *worker), void *workers, size_t count, size_t worker_size);

#endif
