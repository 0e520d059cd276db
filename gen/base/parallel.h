/* Runs a loop on several threads. */
#ifndef LITCUBE_BASE_PARALLEL_H
#define LITCUBE_BASE_PARALLEL_H

#include "base/error.h"

#include <stddef.h>

#define MAX_JOBS 256

/* The number of threads that `jobs` asks for: 0 is one a core. */
long parallel_jobs(int jobs);

typedef void (*ParallelTask)(void *context, size_t index);

/* Calls task(context, 0) to task(context, count - 1), in any order, and waits for them all. */
void parallel_for(size_t count, int jobs, ParallelTask task, void *context);

typedef bool (*ParallelAttempt)(void *context, size_t index, Error *error);

/* The same for tasks that can fail. It gives the error of the lowest index that did, and may skip
 * those above it. */
bool parallel_try(size_t count, int jobs, ParallelAttempt attempt, void *context, Error *error);

#endif
