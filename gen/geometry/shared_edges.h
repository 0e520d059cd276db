/* Finds where the edges of two facets run along each other. */
#ifndef LITCUBE_GEOMETRY_SHARED_EDGES_H
#define LITCUBE_GEOMETRY_SHARED_EDGES_H

#include "geometry/facet.h"

typedef struct {
    size_t facets[2]; /* the first is the earlier in the list */
    size_t edges[2];  /* each is named for the corner that it starts at */
    Vec3 start, end;  /* of the stretch that they share */
    double length;
} SharedEdge;

/* Appends Joints, the longest first. The two sides of one sheet are not joined. */
bool shared_edges_find(const Facets *facets, Buffer *shared_edges, Error *error);

#endif
