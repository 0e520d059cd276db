#include "formula/vector.h"

Vector vector_constant(Formula *f, Vec3 value) {
    return (Vector){expr_number(f, value.x), expr_number(f, value.y), expr_number(f, value.z)};
}

Vector vector_define(Formula *f, const char *name, const char *comment, Vector a) {
    Vector named;
    named.x = expr_define(f, arena_format(f->arena, "%s-x", name), comment, a.x);
    named.y = expr_define(f, arena_format(f->arena, "%s-y", name), comment, a.y);
    named.z = expr_define(f, arena_format(f->arena, "%s-z", name), comment, a.z);
    return named;
}

Vector vector_add(Formula *f, Vector a, Vector b) {
    return (Vector){expr_add(f, a.x, b.x), expr_add(f, a.y, b.y), expr_add(f, a.z, b.z)};
}

Vector vector_sub(Formula *f, Vector a, Vector b) {
    return (Vector){expr_sub(f, a.x, b.x), expr_sub(f, a.y, b.y), expr_sub(f, a.z, b.z)};
}

Vector vector_scale(Formula *f, const Expr *factor, Vector a) {
    return (Vector){expr_mul(f, factor, a.x), expr_mul(f, factor, a.y), expr_mul(f, factor, a.z)};
}

Vector vector_divide(Formula *f, Vector a, const Expr *divisor) {
    return (Vector){expr_div(f, a.x, divisor), expr_div(f, a.y, divisor),
                    expr_div(f, a.z, divisor)};
}

Vector vector_cross(Formula *f, Vector a, Vector b) {
    return (Vector){expr_sub(f, expr_mul(f, a.y, b.z), expr_mul(f, a.z, b.y)),
                    expr_sub(f, expr_mul(f, a.z, b.x), expr_mul(f, a.x, b.z)),
                    expr_sub(f, expr_mul(f, a.x, b.y), expr_mul(f, a.y, b.x))};
}

const Expr *vector_dot(Formula *f, Vector a, Vector b) {
    return expr_add(f, expr_add(f, expr_mul(f, a.x, b.x), expr_mul(f, a.y, b.y)),
                    expr_mul(f, a.z, b.z));
}

const Expr *vector_length(Formula *f, Vector a) {
    return expr_at_least(f, 1e-6, expr_hypot(f, a.x, a.y, a.z));
}

Vector vector_define_unit(Formula *f, const char *name, const char *comment, Vector a) {
    const Expr *length =
        expr_define(f, arena_format(f->arena, "%s-length", name), comment, vector_length(f, a));
    return vector_define(f, name, comment, vector_divide(f, a, length));
}

Vec3 vector_evaluate(Vector a, const double *inputs) {
    return (Vec3){expr_evaluate(a.x, inputs), expr_evaluate(a.y, inputs),
                  expr_evaluate(a.z, inputs)};
}
