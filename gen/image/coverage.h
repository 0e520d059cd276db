/* The part of the sphere that an equirectangular map shows. */
#ifndef LITCUBE_IMAGE_COVERAGE_H
#define LITCUBE_IMAGE_COVERAGE_H

#include "base/vec3.h"

#include <stdbool.h>

#define LEAST_COVERAGE 5

/* In degrees. The middle is measured from the centre of the whole sphere's map. */
typedef struct {
    double width, height;
    double east, north; /* of the middle */
} Coverage;

#define WHOLE_SPHERE ((Coverage){360, 180, 0, 0})

static inline bool coverage_wraps(Coverage coverage) {
    return coverage.width >= 360;
}

static inline bool coverage_is_whole(Coverage coverage) {
    return coverage_wraps(coverage) && coverage.height >= 180;
}

/* The direction of a point on the map, with z toward its centre and y down. */
Vec3 map_direction(double east, double north);

/* The reverse, in degrees, for a unit vector. */
double map_east(Vec3 direction);
double map_north(Vec3 direction);

/* The angle in degrees from a direction to a nearby covered one; 0 if it is covered. */
double coverage_distance(Coverage coverage, Vec3 direction);

#endif
