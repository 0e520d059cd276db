#ifndef LITCUBE_GEOMETRY_MERGE_H
#define LITCUBE_GEOMETRY_MERGE_H

#include "geometry/surface_paint.h"

/* Joins the facets that surface_paint_wrap made wherever they lie in one plane, their paint runs
 * on, and the result is convex. Surveys what is left, and drops what is wholly transparent. */
bool facets_merge(Facets *facets, SurfacePaint *surface, Error *error);

#endif
