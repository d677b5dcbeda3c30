/* Threads that may run a solver or a model. */
#ifndef SG_OS_THREAD_H
#define SG_OS_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Solvers keep their state on the stack, and macOS gives a thread only 512 KiB. */
enum { SG_THREAD_STACK_SIZE = 8 * 1024 * 1024 };

static inline bool sg_start_thread(pthread_t *thread, void *(*work)(void *), void *user)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, SG_THREAD_STACK_SIZE) == 0 &&
                   pthread_create(thread, &attributes, work, user) == 0;
    (void)pthread_attr_destroy(&attributes);
    return started;
}

#endif
