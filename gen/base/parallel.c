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

long parallel_jobs(int jobs) {
    return jobs > 0 ? jobs : sysconf(_SC_NPROCESSORS_ONLN);
}

void parallel_for(size_t count, int jobs, ParallelTask task, void *context) {
    Loop loop = {.count = count, .task = task, .context = context};
    long wanted = parallel_jobs(jobs);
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

typedef struct {
    ParallelAttempt attempt;
    void *context;
    pthread_mutex_t lock;
    atomic_size_t first_failed;
    Error *error;
} Attempts;

static void make_attempt(void *context, size_t index) {
    Attempts *attempts = context;
    Error error;
    if (index > attempts->first_failed || attempts->attempt(attempts->context, index, &error))
        return;
    pthread_mutex_lock(&attempts->lock);
    if (index < attempts->first_failed) {
        attempts->first_failed = index;
        *attempts->error = error;
    }
    pthread_mutex_unlock(&attempts->lock);
}

bool parallel_try(size_t count, int jobs, ParallelAttempt attempt, void *context, Error *error) {
    Attempts attempts = {attempt, context, PTHREAD_MUTEX_INITIALIZER, count, error};
    parallel_for(count, jobs, make_attempt, &attempts);
    pthread_mutex_destroy(&attempts.lock);
    return attempts.first_failed == count;
}
