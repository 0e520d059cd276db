/* What CSS's transform functions do to a point. Each `draft` is as in sharing.h. */
#ifndef LITCUBE_CALC_TRANSFORM_H
#define LITCUBE_CALC_TRANSFORM_H

#include "calc/matrix.h"

typedef enum { TRANSFORM_ROTATE, TRANSFORM_SCALE, TRANSFORM_MATRIX } TransformKind;

typedef struct {
    TransformKind kind;
    Vector axis;       /* of a rotation, at any length */
    const Expr *angle; /* of a rotation */
    Matrix matrix;     /* of the other kinds */
    bool is_constant;
} Transform;

/* False if it flattens space, and so cannot be undone. */
bool transform_invert(Formula *draft, Transform *transform);

/* The first of `steps` acts first. */
Point transforms_apply(Formula *draft, const Transform *steps, size_t count, Point p);

#endif
