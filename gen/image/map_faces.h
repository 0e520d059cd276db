/* A cube's faces from an equirectangular map, filtered for any reduction. */
#ifndef LITCUBE_IMAGE_MAP_FACES_H
#define LITCUBE_IMAGE_MAP_FACES_H

#include "image/coverage.h"
#include "image/image.h"
#include "image/sides.h"

/* The face size at which the middle of a face has one pixel for each of the map's. */
double map_native_size(const Image *map, Coverage coverage);

/* Fills six empty images, which the caller frees even after a failure. */
bool map_faces(const Image *map, Coverage coverage, int size, int jobs, Image faces[SIDE_COUNT],
               Error *error);

#endif
