/* A line of progress on standard error, for a terminal. It appears once a run has taken a second,
 * and its clock goes on through work that reports nothing. */
#ifndef LITCUBE_CLI_PROGRESS_H
#define LITCUBE_CLI_PROGRESS_H

#include "base/report.h"

#include <pthread.h>

typedef struct {
    ProgressListener listener;
    pthread_t thread;
    pthread_mutex_t lock; /* over all that follows */
    pthread_cond_t stopped;
    bool is_running;
    char task[32]; /* empty while the line is kept clear */
    double share;
    int shown_width;
} ProgressLine;

/* Returns NULL if it cannot start, and there is then nothing to stop. */
ProgressListener *progress_start(ProgressLine *progress);
void progress_stop(ProgressLine *progress);

#endif
