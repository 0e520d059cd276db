/* Paints facets into the cells of one picture. */
#ifndef LITCUBE_GEOMETRY_ATLAS_H
#define LITCUBE_GEOMETRY_ATLAS_H

#include "geometry/cell.h"

/* The caller frees `atlas`, even after a failure. */
bool atlas_paint(const SurfacePaint *surface, Cell *cells, size_t count, AtlasOptions options,
                 Image *atlas, Error *error);

#endif
