/* Finds the borders that polygons share. */
#ifndef LITCUBE_PLACES_TOPOLOGY_H
#define LITCUBE_PLACES_TOPOLOGY_H

#include "places/features.h"
#include "places/outlines.h"

/* Makes a shape of each row, with no rings if the row has no polygon. Rings may wind either way,
 * cross 180° or go round a pole: the smaller side is the inside. The caller fills in the `shapes`'
 * names and labels. */
bool topology_build(Arena *arena, const Features *features, Outlines *out, Shape **shapes,
                    Error *error);

#endif
