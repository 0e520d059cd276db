/* Draco's compressed meshes. A build without that library supplies this one function. */
#ifndef LITCUBE_READERS_DRACO_H
#define LITCUBE_READERS_DRACO_H

#include "base/arena.h"

#include <stdint.h>

typedef struct {
    size_t id, width;
    bool is_integer; /* its values are as they were stored, not scaled to 1 */
    const float *values;
} DracoAttribute;

typedef struct {
    const DracoAttribute *attributes;
    const uint32_t *indices;
    size_t attribute_count, vertex_count, index_count;
} DracoMesh;

/* The result lies in `arena`, and is refused if it would take more than *room bytes, which is
 * lowered by what it does take. */
bool draco_decode(const void *bytes, size_t length, Arena *arena, size_t *room, DracoMesh *mesh,
                  Error *error);

#endif
