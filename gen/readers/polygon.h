/* Cuts a face into triangles. */
#ifndef LITCUBE_READERS_POLYGON_H
#define LITCUBE_READERS_POLYGON_H

#include "geometry/model.h"

/* Appends ModelTriangles that keep the face's winding; some may have no area. `corners` holds three
 * or more indices into `vertices`. A convex face becomes a fan from its first corner. */
bool polygon_triangulate(const ModelVertex *vertices, const uint32_t *corners, size_t count,
                         uint32_t material, Buffer *triangles, Error *error);

#endif
