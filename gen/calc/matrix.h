/* 4x4 matrices whose entries are expressions. */
#ifndef LITCUBE_CALC_MATRIX_H
#define LITCUBE_CALC_MATRIX_H

#include "formula/vector.h"

/* Stands for the point xyz / w. Only perspective makes w other than 1. */
typedef struct {
    Vector xyz;
    const Expr *w;
} Point;

/* Column by column, as matrix3d() lists them. */
typedef struct {
    const Expr *at[4][4];
} Matrix;

Matrix matrix_identity(Formula *f);
Point matrix_column(const Matrix *m, size_t column);
void matrix_set_column(Matrix *m, size_t column, Point value);
Point matrix_apply(Formula *f, const Matrix *m, Point p);

/* False if `m` has no inverse, whatever its inputs hold. It shares values (see sharing.h). */
bool matrix_invert(Formula *draft, Matrix *m);

#endif
