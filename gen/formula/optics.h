/* Where light goes and what the eye sees, for drawing the vectors behind Phong's terms. */
#ifndef LITCUBE_FORMULA_OPTICS_H
#define LITCUBE_FORMULA_OPTICS_H

#include "formula/vector.h"

/* R, the light's mirror image in the normal. */
Vector reflection_of(Formula *f, Vector light, Vector normal, const Expr *n_dot_l);

/* How much perspective() enlarges what lies at depth z. */
const Expr *perspective_scale(Formula *f, const Expr *perspective, const Expr *z);

/* 1 if the eye sees the front of a face through `point`, or else 0. */
const Expr *faces_eye(Formula *f, const Expr *perspective, Vector point, Vector normal);

#endif
