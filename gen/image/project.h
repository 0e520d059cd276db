/* Projects an equirectangular map onto a cube's faces. Past a partial map, its edges go on. */
#ifndef LITCUBE_IMAGE_PROJECT_H
#define LITCUBE_IMAGE_PROJECT_H

#include "image/coverage.h"
#include "image/image.h"
#include "image/sides.h"

/* Samples the same region of each face whose image in `out` has pixels, and the region's size. The
 * faces are `size` px square, and the region may reach past them. Nothing is filtered, so this is
 * for sizes that keep all of the map's detail. */
void project_region(const Image *map, Coverage coverage, int size, Region region,
                    Image out[SIDE_COUNT]);

#endif
