#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct {
    atomic_size_t next;
    size_t count;
    ParallelTask task;
    void *context;
} Loop;

static void *work(void *argument) {
    Loop *loop = argument;
    for (size_t index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        loop->task(loop->context, index);
    return NULL;
}

void parallel_for(size_t count, int jobs, ParallelTask task, void *context) {
    Loop loop = {.count = count, .task = task, .context = context};
    long wanted = jobs > 0 ? jobs : sysconf(_SC_NPROCESSORS_ONLN);
    pthread_t threads[MAX_JOBS];
    size_t started = 0;
    /* This thread works too, so a thread that cannot start only costs time. */
    while ((long)started + 1 < wanted && started + 1 < count && started < MAX_JOBS &&
           pthread_create(&threads[started], NULL, work, &loop) == 0)
        started++;
    work(&loop);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}
