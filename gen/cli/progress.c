#include "cli/progress.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { TICKS_A_SECOND = 10, NANOSECONDS = 1000000000 };

#define NAMELESS_TASK "working"

static void clear(ProgressLine *progress) {
    if (progress->shown_width > 0)
        fprintf(stderr, "\r%*s\r", progress->shown_width, "");
    progress->shown_width = 0;
}

static void show(ProgressLine *progress, int seconds) {
    static const char done[] = "####################";
    int width = (int)strlen(done);
    char bar[48] = "", line[128];
    if (progress->share >= 0)
        snprintf(bar, sizeof bar, " [%-*.*s] %d%%", width, (int)(progress->share * width), done,
                 (int)(progress->share * 100));
    int length = snprintf(line, sizeof line, "litcube: %s%s, %d s", progress->task, bar, seconds);
    fprintf(stderr, "\r%-*s", progress->shown_width, line);
    progress->shown_width = length;
}

static void hear(ProgressListener *listener, const char *task, double share) {
    ProgressLine *progress = (ProgressLine *)listener;
    pthread_mutex_lock(&progress->lock);
    snprintf(progress->task, sizeof progress->task, "%s",
             !task       ? ""
             : share < 1 ? task
                         : NAMELESS_TASK);
    progress->share = share < 1 ? share : SHARE_UNKNOWN;
    if (!task)
        clear(progress);
    pthread_mutex_unlock(&progress->lock);
}

/* Returns false as soon as it is stopped. */
static bool wait_a_tick(ProgressLine *progress) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NANOSECONDS / TICKS_A_SECOND;
    until.tv_sec += until.tv_nsec / NANOSECONDS;
    until.tv_nsec %= NANOSECONDS;
    while (progress->is_running &&
           pthread_cond_timedwait(&progress->stopped, &progress->lock, &until) == 0)
        continue;
    return progress->is_running;
}

static void *keep_showing(void *context) {
    ProgressLine *progress = context;
    pthread_mutex_lock(&progress->lock);
    for (int ticks = 1; wait_a_tick(progress); ticks++)
        if (ticks >= TICKS_A_SECOND && *progress->task)
            show(progress, ticks / TICKS_A_SECOND);
    clear(progress);
    pthread_mutex_unlock(&progress->lock);
    return NULL;
}

ProgressListener *progress_start(ProgressLine *progress) {
    *progress = (ProgressLine){.listener = {hear},
                               .lock = PTHREAD_MUTEX_INITIALIZER,
                               .stopped = PTHREAD_COND_INITIALIZER,
                               .is_running = true,
                               .task = NAMELESS_TASK,
                               .share = SHARE_UNKNOWN};
    /* The thread takes no signal: a write holds Ctrl-C back, and must be the one to see it. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool has_started = pthread_create(&progress->thread, NULL, keep_showing, progress) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return has_started ? &progress->listener : NULL;
}

void progress_stop(ProgressLine *progress) {
    pthread_mutex_lock(&progress->lock);
    progress->is_running = false;
    pthread_cond_signal(&progress->stopped);
    pthread_mutex_unlock(&progress->lock);
    pthread_join(progress->thread, NULL);
}
