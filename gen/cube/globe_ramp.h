/* N·L for every pixel of a globe's face, from two gradients.
 *
 * At P = (u, v, 1) on the face the normal is P / |P|, so N·L = (P·L) / |P|. P·L is a straight ramp,
 * which a linear gradient can draw, and 1 / |P| is a radial gradient that never changes. */
#ifndef LITCUBE_CUBE_GLOBE_RAMP_H
#define LITCUBE_CUBE_GLOBE_RAMP_H

#include "formula/vector.h"

/* The largest P·L, at a corner. The ramp is drawn as a share of this. */
#define RAMP_HEIGHT 1.7320508075688772

typedef struct {
    Vector light;      /* L along the face's right, down and normal: the ramp rises along (x, y) */
    const Expr *slope; /* per half edge */
} GlobeRamp;

GlobeRamp globe_ramp_define(Formula *f, Vector light);

/* How many half edges up the ramp, from the face's centre, P·L has this value. */
const Expr *globe_ramp_place(Formula *f, const GlobeRamp *ramp, double value);

#endif
