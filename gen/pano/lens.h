/* What the eye in a panorama sees, kept inside the picture. Like a rig, it is made of expressions:
 * live CSS in a page, and numbers for a poster. */
#ifndef LITCUBE_PANO_LENS_H
#define LITCUBE_PANO_LENS_H

#include "formula/rotation.h"
#include "image/coverage.h"
#include "image/sides.h"
#include "pano/panorama.h"

/* Degrees, across the stage and down it. */
#define MAX_FOV 130

/* The tangents of half the field of view. */
typedef struct {
    const Expr *across, *down;
    const Expr *zoom; /* which they include */
} Lens;

/* `aspect` is the stage's height over its width. */
Lens lens_define(Formula *f, Coverage coverage, const Expr *fov, const Expr *aspect,
                 const Expr *zoom);

/* Between these, an angle keeps the view inside the picture. */
typedef struct {
    const Expr *low, *high;
} Limits;

Limits pitch_limits(Formula *f, const Panorama *panorama, Lens lens);

/* For a picture that does not wrap. */
Limits yaw_limits(Formula *f, const Panorama *panorama, Lens lens, const Expr *pitch);

const Expr *limits_apply(Formula *f, Limits limits, const Expr *angle);

enum { FRUSTUM_PLANES = 5 };

/* The inward normals of the planes that bound the view, in the scene's axes. */
typedef struct {
    Vector normals[FRUSTUM_PLANES];
    Vector slack[FRUSTUM_PLANES]; /* the most that a unit step across each axis adds to a dot */
    const Expr *sweep[FRUSTUM_PLANES]; /* the most that the drift adds, on a side 1 away */
} Frustum;

/* It holds all that is seen while the yaw drifts by up to `drift` radians either way. */
Frustum frustum_define(Formula *f, Basis basis, Lens lens, const Expr *drift);

/* A square of a face that is cut into grid × grid, by its middle: in half squares from the face's.
 */
typedef struct {
    const Expr *u, *v, *grid;
} Square;

/* 1 if the square may be in view, and 0 if it is not. */
const Expr *frustum_sees(Formula *f, const Frustum *frustum, Side side, Square square);

#endif
