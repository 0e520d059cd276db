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

static inline double squared_distance_to_chord(Vec3 point, Vec3 from, Vec3 to) {
    Vec3 offset = vec3_sub(point, from), chord = vec3_sub(to, from);
    double along = clamp(0, vec3_dot(offset, chord) / (vec3_dot(chord, chord) + 1e-300), 1);
    Vec3 apart = vec3_sub(offset, vec3_scale(chord, along));
    return vec3_dot(apart, apart);
}

#endif
