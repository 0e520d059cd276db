/* A point of a globe, in the two forms that painting it needs. */
#ifndef LITCUBE_GLOBE_SPOT_H
#define LITCUBE_GLOBE_SPOT_H

#include "base/number.h"
#include "scene/places.h"

typedef struct {
    Vec3 normal; /* in the object's axes */
    double u, v; /* on an equirectangular map, from 0 to 1 */
} Spot;

static inline Spot spot_toward(Vec3 normal) {
    return (Spot){normal, 0.5 + atan2(normal.x, normal.z) / (2 * PI),
                  0.5 + asin(clamp(-1, normal.y, 1)) / PI};
}

static inline Vec3 normal_at(LatLon place) {
    double north = radians(place.latitude), east = radians(place.longitude);
    return (Vec3){cos(north) * sin(east), -sin(north), cos(north) * cos(east)};
}

#endif
