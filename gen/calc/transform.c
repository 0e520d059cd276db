#include "calc/transform.h"

#include "calc/sharing.h"
#include "formula/rotation.h"

bool transform_invert(Formula *draft, Transform *transform) {
    if (transform->kind == TRANSFORM_MATRIX)
        return matrix_invert(draft, &transform->matrix);
    if (transform->kind == TRANSFORM_ROTATE) {
        transform->axis = vector_scale(draft, expr_number(draft, -1), transform->axis);
        return true;
    }
    for (size_t i = 0; i < AXIS_COUNT; i++) {
        const Expr **factor = &transform->matrix.at[i][i];
        if (expr_is_zero(*factor))
            return false;
        *factor = expr_div(draft, expr_number(draft, 1), *factor);
    }
    return true;
}

/* An axis of no length stays so, and then nothing turns, as in CSS. */
static Vector unit_axis(Formula *draft, Vector axis) {
    const Expr *length = expr_hypot(draft, axis.x, axis.y, axis.z);
    if (expr_is_zero(length))
        return axis;
    if (!expr_is_constant(length))
        length = share(draft, "r", vector_length(draft, axis));
    axis.x = share(draft, "u", expr_div(draft, axis.x, length));
    axis.y = share(draft, "u", expr_div(draft, axis.y, length));
    axis.z = share(draft, "u", expr_div(draft, axis.z, length));
    return axis;
}

static Vector rotate(Formula *draft, const Transform *rotation, Vector v) {
    Vector u = unit_axis(draft, rotation->axis);
    const Expr *sine = share(draft, "s", expr_sin(draft, rotation->angle));
    const Expr *cosine = share(draft, "c", expr_cos(draft, rotation->angle));
    const Expr *parts[] = {u.x, u.y, u.z};
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (expr_is_constant(parts[axis]) && !expr_is_zero(parts[axis]) &&
            expr_is_zero(parts[(axis + 1) % AXIS_COUNT]) &&
            expr_is_zero(parts[(axis + 2) % AXIS_COUNT]))
            return vector_rotate(draft, v, axis, expr_mul(draft, parts[axis], sine), cosine);

    /* Rodrigues's formula: v + sin (u × v) + (1 − cos) u × (u × v). */
    Vector across = share_vector(draft, vector_cross(draft, u, v));
    const Expr *versine = share(draft, "k", expr_sub(draft, expr_number(draft, 1), cosine));
    return vector_add(draft, vector_add(draft, v, vector_scale(draft, sine, across)),
                      vector_scale(draft, versine, vector_cross(draft, u, across)));
}

static Point apply(Formula *draft, const Transform *step, Point p) {
    p.xyz = share_vector(draft, p.xyz);
    p.w = share(draft, "w", p.w);
    return step->kind == TRANSFORM_ROTATE ? (Point){rotate(draft, step, p.xyz), p.w}
                                          : matrix_apply(draft, &step->matrix, p);
}

Point transforms_apply(Formula *draft, const Transform *steps, size_t count, Point p) {
    for (size_t i = 0; i < count;) {
        if (!steps[i].is_constant) {
            p = apply(draft, &steps[i++], p);
            continue;
        }
        /* A run of constant steps becomes one matrix. */
        Transform run = {TRANSFORM_MATRIX, .matrix = matrix_identity(draft)};
        for (; i < count && steps[i].is_constant; i++)
            for (size_t column = 0; column < 4; column++)
                matrix_set_column(&run.matrix, column,
                                  apply(draft, &steps[i], matrix_column(&run.matrix, column)));
        p = apply(draft, &run, p);
    }
    return p;
}
