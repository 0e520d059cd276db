/* Runs a loop on several threads. */
#ifndef LITCUBE_BASE_PARALLEL_H
#define LITCUBE_BASE_PARALLEL_H

#include "base/error.h"

#include <stddef.h>

#define MAX_JOBS 256

typedef void (*ParallelTask)(void *context, size_t index);

/* Calls task(context, 0) to task(context, count - 1), in any order, and returns when all are done.
 * `jobs` is the number of threads, or 0 for one a core. */
void parallel_for(size_t count, int jobs, ParallelTask task, void *context);

typedef bool (*ParallelAttempt)(void *context, size_t index, Error *error);

/* The same for tasks that can fail. It gives the error of the lowest index that did, and may skip
 * those above it. */
bool parallel_try(size_t count, int jobs, ParallelAttempt attempt, void *context, Error *error);

#endif
