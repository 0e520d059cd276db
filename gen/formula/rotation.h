/* What rotateX(), rotateY() and rotateZ() do to a vector. */
#ifndef LITCUBE_FORMULA_ROTATION_H
#define LITCUBE_FORMULA_ROTATION_H

#include "formula/vector.h"

/* Pitch turns about x, yaw about y and roll about z. */
typedef enum { AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT } Axis;

/* The functions as written in a transform, left to right: the last acts first. */
typedef struct {
    Axis axes[AXIS_COUNT];
} AxisOrder;

/* Where a rotation takes the three axes: the columns of its matrix. */
typedef struct {
    Vector x, y, z;
} Basis;

const char *axis_angle_name(Axis axis);    /* "pitch" */
const char *axis_function_name(Axis axis); /* "rotateX" */

Vector vector_rotate(Formula *f, Vector a, Axis axis, const Expr *sine, const Expr *cosine);

/* Defines the sines, cosines and turned axes of a pose. `angles` is indexed by Axis. */
Basis basis_define(Formula *f, AxisOrder order, const Expr *const angles[AXIS_COUNT]);

/* From the object's axes to the viewer's, and back. */
Vector basis_apply(Formula *f, Basis basis, Vector a);
Vector basis_undo(Formula *f, Basis basis, Vector a);

#endif
