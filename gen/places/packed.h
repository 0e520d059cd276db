/* The built-in data in places/data/, which derive.py makes. */
#ifndef LITCUBE_PLACES_PACKED_H
#define LITCUBE_PLACES_PACKED_H

#include "base/arena.h"

/* The content of a gzipped resource, followed by a NUL; or NULL once memory has run out. */
char *packed_read(Arena *arena, const char *path, size_t *length);

#endif
