#include "host/posix/os/thread.h"

/* Solvers keep their state on the stack, and macOS gives a thread only 512 KiB. */
enum { STACK_SIZE = 8 * 1024 * 1024 };

typedef struct {
    void (*work)(void *worker);
    char *workers;
    size_t count, worker_size;
} crew;

bool sg_start_thread(pthread_t *thread, void *(*run)(void *user), void *user)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                   pthread_create(thread, &attributes, run, user) == 0;
    (void)pthread_attr_destroy(&attributes);
    return started;
}

/* Each starts the next, so no list of threads has to be allocated. */
static void *lead(void *user)
{
    const crew *all = user;
    crew rest = {all->work, all->workers + all->worker_size, all->count - 1, all->worker_size};
    pthread_t thread;
    bool started = rest.count > 0 && sg_start_thread(&thread, lead, &rest);
    all->work(all->workers);
    if (started)
        (void)pthread_join(thread, NULL);
    return NULL;
}

void sg_work_together(void (*work)(void *worker), void *workers, size_t count, size_t worker_size)
{
    (void)lead(&(crew){work, workers, count, worker_size});
}
