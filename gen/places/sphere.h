/* Places and lines on the sphere. */
#ifndef LITCUBE_PLACES_SPHERE_H
#define LITCUBE_PLACES_SPHERE_H

#include "base/number.h"
#include "base/vec3.h"

#include <stddef.h>

typedef struct {
    double latitude, longitude;
} LatLon;

/* Each point has length 1, in the object's axes, and is joined to the next by the shortest way. */
typedef struct {
    const Vec3 *points;
    size_t count;
} Polyline;

static inline Vec3 sphere_point(LatLon place) {
    double north = radians(place.latitude), east = radians(place.longitude);
    return (Vec3){cos(north) * sin(east), -sin(north), cos(north) * cos(east)};
}

/* The direction may have any length. */
static inline LatLon sphere_place(Vec3 direction) {
    return (LatLon){atan2(-direction.y, hypot(direction.x, direction.z)) * (180 / PI),
                    atan2(direction.x, direction.z) * (180 / PI)};
}

#endif
