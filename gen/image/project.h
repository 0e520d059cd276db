/* Projects an equirectangular map onto a cube's faces, filtered for any reduction. */
#ifndef LITCUBE_IMAGE_PROJECT_H
#define LITCUBE_IMAGE_PROJECT_H

#include "image/image.h"
#include "image/sides.h"

/* Fills six empty images, which the caller frees even after a failure. */
bool project_map(const Image *map, int size, int jobs, Image faces[SIDE_COUNT], Error *error);

#endif
