#ifndef LITCUBE_GEOMETRY_SEAMS_H
#define LITCUBE_GEOMETRY_SEAMS_H

#include "geometry/facet.h"

/* Grows each facet in its plane: smoothed edges that only touch let the background through. Where
 * the list is the paint order, the facet underneath does most of the growing, unseen. `pixel` is
 * the size of the screen's pixels, in the facets' px. */
bool facets_close_seams(Facets *facets, bool is_paint_order, double pixel, Error *error);

#endif
