/* Vectors whose components are expressions. */
#ifndef LITCUBE_FORMULA_VECTOR_H
#define LITCUBE_FORMULA_VECTOR_H

#include "base/vec3.h"
#include "formula/expr.h"

typedef struct {
    const Expr *x, *y, *z;
} Vector;

Vector vector_constant(Formula *f, Vec3 value);

/* Names the components NAME-x, NAME-y and NAME-z. */
Vector vector_define(Formula *f, const char *name, const char *comment, Vector a);

Vector vector_add(Formula *f, Vector a, Vector b);
Vector vector_sub(Formula *f, Vector a, Vector b);
Vector vector_scale(Formula *f, const Expr *factor, Vector a);
Vector vector_divide(Formula *f, Vector a, const Expr *divisor);
Vector vector_cross(Formula *f, Vector a, Vector b);
const Expr *vector_dot(Formula *f, Vector a, Vector b);

/* Never quite zero, so that it is safe to divide by. */
const Expr *vector_length(Formula *f, Vector a);

/* Defines NAME as `a` at length 1. */
Vector vector_define_unit(Formula *f, const char *name, const char *comment, Vector a);

Vec3 vector_evaluate(Vector a, const double *inputs);

#endif
