/* Levels an equirectangular map that a tilted camera took. */
#ifndef LITCUBE_IMAGE_LEVEL_H
#define LITCUBE_IMAGE_LEVEL_H

#include "base/report.h"
#include "image/coverage.h"
#include "image/image.h"

/* Degrees: how far the camera looked up, and then how far it leaned to the right. */
typedef struct {
    double pitch, roll;
} Tilt;

/* Replaces an opaque map. A partial one is trimmed to what it still fills, and so is `coverage`. */
bool map_level(Image *map, Coverage *coverage, Tilt tilt, int jobs, const Report *report,
               Error *error);

#endif
