/* Where a write to a path would land, once its links are followed. */
#ifndef LITCUBE_BASE_DESTINATION_H
#define LITCUBE_BASE_DESTINATION_H

#include "base/arena.h"

typedef struct {
    const char *path; /* the same for all names of one place, which need not exist yet */
    bool is_open;     /* it is some process's descriptor, as /dev/stdout is */
    int descriptor;   /* that, if it is this process's; else -1 */
    int cause;        /* an errno value if the links lead nowhere; else 0 */
} Destination;

Destination destination_of(Arena *arena, const char *path);

#endif
