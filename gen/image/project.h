/* Projects an equirectangular map onto a cube's faces. Past a partial map, its edges go on. */
#ifndef LITCUBE_IMAGE_PROJECT_H
#define LITCUBE_IMAGE_PROJECT_H

#include "image/coverage.h"
#include "image/image.h"
#include "image/sides.h"

/* Fills `out`, which has the region's size. The face is `size` px square, and the region may reach
 * past it. Nothing is filtered, so this is for sizes that keep all of the map's detail. */
void project_region(const Image *map, Coverage coverage, Side side, int size, Region region,
                    Image *out);

#endif
