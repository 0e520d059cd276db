/* A point of a globe, in the two forms that painting it needs. */
#ifndef LITCUBE_GLOBE_SPOT_H
#define LITCUBE_GLOBE_SPOT_H

#include "base/number.h"
#include "scene/places.h"

typedef struct {
    Vec3 normal; /* in the object's axes */
    double u, v; /* on an equirectangular map, from 0 to 1 */
} Spot;

/* C libraries differ in an angle's last digit, which would tip a colour that lies just between two
 * levels. Dropping those digits gives every build the same picture. */
static inline double spot_steadied(double share) {
    return rint(share * 0x1p32) / 0x1p32;
}

static inline Spot spot_toward(Vec3 normal) {
    return (Spot){normal, spot_steadied(0.5 + atan2(normal.x, normal.z) / (2 * PI)),
                  spot_steadied(0.5 + asin(clamp(-1, normal.y, 1)) / PI)};
}

/* Eastward by a share of a turn, whose cosine and sine are given too. */
static inline Spot spot_turned(Spot spot, double share, double cosine, double sine) {
    Vec3 n = spot.normal;
    double u = spot.u + share;
    return (Spot){
        {n.x * cosine + n.z * sine, n.y, n.z * cosine - n.x * sine}, u < 1 ? u : u - 1, spot.v};
}

#endif
