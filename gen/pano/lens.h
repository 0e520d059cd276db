/* What the eye in a panorama sees, kept inside the picture. Like a rig, it is made of expressions:
 * live CSS in a page, and numbers for a poster. */
#ifndef LITCUBE_PANO_LENS_H
#define LITCUBE_PANO_LENS_H

#include "formula/rotation.h"
#include "image/coverage.h"
#include "image/sides.h"

/* Degrees, across the stage and down it. */
#define MAX_FOV 130

/* The tangents of half the field of view. */
typedef struct {
    const Expr *across, *down;
} Lens;

/* `aspect` is the stage's height over its width. */
Lens lens_define(Formula *f, Coverage coverage, const Expr *fov, const Expr *aspect,
                 const Expr *zoom);

/* Where an angle has limits, its travel, from -1 to 1, takes it from `angle` to either one. */
typedef struct {
    const Expr *angle, *travel;
} Steering;

/* These define --lc-wanted-pitch or -yaw, which another rule may override, and then limit it. */
const Expr *limit_pitch(Formula *f, Coverage coverage, Lens lens, Steering steering);
const Expr *limit_yaw(Formula *f, Coverage coverage, Lens lens, const Expr *pitch,
                      Steering steering);

enum { FRUSTUM_PLANES = 5 };

/* The inward normals of the planes that bound the view, in the scene's axes. */
typedef struct {
    Vector normals[FRUSTUM_PLANES];
    Vector slack[FRUSTUM_PLANES]; /* the most that a unit step across each axis adds to a dot */
} Frustum;

Frustum frustum_define(Formula *f, Basis basis, Lens lens);

/* A square of a face that is cut into grid × grid, by its middle: in half squares from the face's.
 */
typedef struct {
    const Expr *u, *v, *grid;
} Square;

/* 1 if the square may be in view, and 0 if it is not. */
const Expr *frustum_sees(Formula *f, const Frustum *frustum, Side side, Square square);

#endif
