/* libxml2 2.9 crashes or hangs after some failed allocations, and Jansson can drop a byte from a
 * string, so neither is ever shown one. */
#ifndef LITCUBE_CLI_LIBRARY_MEMORY_H
#define LITCUBE_CLI_LIBRARY_MEMORY_H

/* From now on, a failed allocation in either prints the error and exits. That loses nothing:
 * both have finished before any file is touched. */
void library_memory_guard(void);

#endif
