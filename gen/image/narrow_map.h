/* A map that covers so little of the sphere that whole faces would be mostly waste. */
#ifndef LITCUBE_IMAGE_NARROW_MAP_H
#define LITCUBE_IMAGE_NARROW_MAP_H

#include "image/coverage.h"
#include "image/image.h"
#include "image/sides.h"

bool coverage_is_narrow(Coverage coverage);

/* A copy with no more detail than faces of that size hold, fit for project_region(). */
bool narrow_map_reduce(const Image *map, Coverage coverage, int size, Image *out, Error *error);

/* For faces of an even size: the part of each that the map reaches, in even numbers and maybe
 * empty, and a picture of that part with a border. The caller frees those even after a failure. */
bool narrow_map_windows(const Image *map, Coverage coverage, int size, int border,
                        Region windows[SIDE_COUNT], Image pictures[SIDE_COUNT], Error *error);

#endif
