#include "cube/turntable.h"

/* A highlight comes and goes within a few degrees. */
#define MATTE_STEPS 36
#define GLOSSY_STEPS 120

/* A direction in the object's axes, at a yaw of 0. */
static Vector before_yaw(Drawing *drawing, const char *name, const char *comment, Vector seen) {
    Formula *f = &drawing->light_rule->formula;
    Vector own = basis_undo(f, drawing->lamp.basis, seen);
    const Expr *zero = expr_number(f, 0);
    return vector_define(f, name, comment,
                         (Vector){expr_substitute(f, own.x, TURNS_INPUT, zero),
                                  expr_substitute(f, own.y, TURNS_INPUT, zero),
                                  expr_substitute(f, own.z, TURNS_INPUT, zero)});
}

/* The dot product of a normal that turns by `yaw` with a direction that stays. */
static const Expr *wave(Formula *f, const char *name, const char *comment, Vector n, Vector to,
                        const Expr *yaw) {
    const Expr *mean =
        expr_define(f, arena_format(f->arena, "%s-0", name), comment, expr_mul(f, n.y, to.y));
    const Expr *by_cos = expr_define(f, arena_format(f->arena, "%s-1", name), NULL,
                                     expr_add(f, expr_mul(f, n.x, to.x), expr_mul(f, n.z, to.z)));
    const Expr *by_sin = expr_define(f, arena_format(f->arena, "%s-2", name), NULL,
                                     expr_sub(f, expr_mul(f, n.z, to.x), expr_mul(f, n.x, to.z)));
    return expr_add(f, expr_add(f, mean, expr_mul(f, expr_cos(f, yaw), by_cos)),
                    expr_mul(f, expr_sin(f, yaw), by_sin));
}

void turntable_light(Drawing *drawing, Css *faces, Vector normal) {
    const Rig *lamp = &drawing->lamp;
    Formula *f = &faces->formula;
    const Expr *yaw = lamp->knobs.angles[AXIS_Y];
    Vector light = before_yaw(drawing, "--lc-own-light",
                              "L in the object's own axes, at a yaw of 0.", lamp->light);
    Vector viewer = before_yaw(drawing, "--lc-own-viewer", "The viewer V, likewise.",
                               vector_constant(f, (Vec3){0, 0, 1}));
    const Expr *n_dot_l =
        wave(f, "--lc-l", "As the face turns, N·L is l0 + l1 cos(yaw) + l2 sin(yaw).", normal,
             light, yaw);
    const Expr *n_dot_v = wave(f, "--lc-v", "So is N·V, with these.", normal, viewer, yaw);
    Phong phong =
        phong_define(f, &lamp->knobs.material, (Cosines){n_dot_l, n_dot_v, lamp->light.z});
    css_set(faces, "filter", "brightness(%s)", css_term(faces, phong.brightness));
    faces->steps = drawing->scene->setup.light.specular > 0 ? GLOSSY_STEPS : MATTE_STEPS;
}
