/* Time for budgets and deadlines. */
#ifndef SG_HOST_POSIX_OS_CLOCK_H
#define SG_HOST_POSIX_OS_CLOCK_H

#include <stdint.h>
#include <time.h>

/* Milliseconds from some moment; it never goes back. */
static inline int64_t sg_now_ms(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now); /* fails only for a clock that does not exist */
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

#endif
