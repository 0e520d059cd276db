#include "formula/optics.h"

Vector reflection_of(Formula *f, Vector light, Vector normal, const Expr *n_dot_l) {
    return vector_sub(f, vector_scale(f, expr_scale(f, 2, n_dot_l), normal), light);
}

const Expr *perspective_scale(Formula *f, const Expr *perspective, const Expr *z) {
    return expr_div(f, perspective, expr_sub(f, perspective, z));
}

const Expr *faces_eye(Formula *f, const Expr *perspective, Vector point, Vector normal) {
    Vector eye = {expr_number(f, 0), expr_number(f, 0), perspective};
    return expr_is_positive(f, vector_dot(f, normal, vector_sub(f, eye, point)));
}
