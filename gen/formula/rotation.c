#include "formula/rotation.h"

const char *axis_angle_name(Axis axis) {
    return axis == AXIS_X ? "pitch" : axis == AXIS_Y ? "yaw" : "roll";
}

const char *axis_function_name(Axis axis) {
    return axis == AXIS_X ? "rotateX" : axis == AXIS_Y ? "rotateY" : "rotateZ";
}

Vector vector_rotate(Formula *f, Vector a, Axis axis, const Expr *sine, const Expr *cosine) {
    const Expr *parts[] = {a.x, a.y, a.z};
    size_t first = (axis + 1) % AXIS_COUNT, second = (axis + 2) % AXIS_COUNT;
    const Expr *u = parts[first], *v = parts[second];
    parts[first] = expr_sub(f, expr_mul(f, u, cosine), expr_mul(f, v, sine));
    parts[second] = expr_add(f, expr_mul(f, u, sine), expr_mul(f, v, cosine));
    return (Vector){parts[0], parts[1], parts[2]};
}

Basis basis_define(Formula *f, AxisOrder order, const Expr *const angles[AXIS_COUNT]) {
    Basis basis = {vector_constant(f, (Vec3){1, 0, 0}), vector_constant(f, (Vec3){0, 1, 0}),
                   vector_constant(f, (Vec3){0, 0, 1})};
    for (size_t i = AXIS_COUNT; i-- > 0;) {
        Axis axis = order.axes[i];
        const char *name = axis_angle_name(axis);
        const Expr *sine = expr_define(f, arena_format(f->arena, "--lc-sin-%s", name), NULL,
                                       expr_sin(f, angles[axis]));
        const Expr *cosine = expr_define(f, arena_format(f->arena, "--lc-cos-%s", name), NULL,
                                         expr_cos(f, angles[axis]));
        basis.x = vector_rotate(f, basis.x, axis, sine, cosine);
        basis.y = vector_rotate(f, basis.y, axis, sine, cosine);
        basis.z = vector_rotate(f, basis.z, axis, sine, cosine);
    }
    basis.x =
        vector_define(f, "--lc-n-right", "N for the right face: the x axis, turned.", basis.x);
    basis.y =
        vector_define(f, "--lc-n-bottom", "N for the bottom face: the y axis, turned.", basis.y);
    basis.z =
        vector_define(f, "--lc-n-front", "N for the front face: the z axis, turned.", basis.z);
    return basis;
}

Vector basis_apply(Formula *f, Basis basis, Vector a) {
    return vector_add(f,
                      vector_add(f, vector_scale(f, a.x, basis.x), vector_scale(f, a.y, basis.y)),
                      vector_scale(f, a.z, basis.z));
}

Vector basis_undo(Formula *f, Basis basis, Vector a) {
    return (Vector){vector_dot(f, basis.x, a), vector_dot(f, basis.y, a),
                    vector_dot(f, basis.z, a)};
}
