#include "model/pane.h"

#include "base/number.h"

/* In degrees. Each jump restyles every face, so the widest step that serves is taken. */
#define WIDEST_STEP 120
#define NARROWEST_STEP 15

/* The eye's least height over the pane: as a share of its distance, and in the model's radii. */
#define LEAST_SHARE 0.4
#define LEAST_RADII 1.25

static Vector turned(Formula *f, Vector a, Axis axis, const Expr *angle) {
    return vector_rotate(f, a, axis, expr_sin(f, angle), expr_cos(f, angle));
}

/* The eye in the pane's axes. `angles` are the true ones, but the yaw counts from the faces'. */
static Vector eye_of(Formula *f, const Setup *setup, const Pane *pane, const Expr *const *angles) {
    const Axis *axes = pane->pose.order.axes;
    Vector eye = vector_constant(f, (Vec3){0, 0, setup->stage.perspective});
    for (size_t i = 0; i < AXIS_COUNT; i++)
        eye = turned(f, eye, axes[i], expr_neg(f, angles[axes[i]]));
    for (size_t i = AXIS_COUNT - 1; i-- > 0;)
        eye = turned(f, eye, axes[i], expr_degrees(f, pane->pose.angles[axes[i]]));
    return eye;
}

static double radius_of(const Scene *scene) {
    double radius = 0;
    for (const Face *face = scene->faces; face < scene->faces + scene->face_count; face++)
        for (size_t i = 0; i < face->corner_count; i++)
            radius = fmax(radius, vec3_length(face->corners[i]));
    return radius;
}

/* The eye is lowest where the yaw and the tilt are both at an end. */
static double lowest_eye(Drawing *drawing, const Pane *pane, Travel tilt) {
    const Setup *setup = &drawing->scene->setup;
    const double *start = setup->pose.angles;
    Formula f = {.arena = &drawing->arena};
    double lowest = INFINITY;
    for (unsigned corner = 0; corner < 4; corner++) {
        const Expr *angles[] = {
            expr_degrees(&f, start[AXIS_X] + (corner & 1 ? tilt.most : tilt.least)),
            expr_degrees(&f, pane->step * (corner & 2 ? 0.5 : -0.5)),
            expr_degrees(&f, start[AXIS_Z])};
        lowest = fmin(lowest, expr_evaluate(eye_of(&f, setup, pane, angles).z, NULL));
    }
    return lowest;
}

bool pane_plan(Drawing *drawing, Pane *pane) {
    const Setup *setup = &drawing->scene->setup;
    Travel tilt = setup_tilts(setup) ? setup->motion.pitch : (Travel){0};
    double least =
        fmax(LEAST_SHARE * setup->stage.perspective, LEAST_RADII * radius_of(drawing->scene));
    pane->pose = setup->pose;
    pane->pose.angles[AXIS_X] += (tilt.least + tilt.most) / 2;
    for (int step = WIDEST_STEP; step >= NARROWEST_STEP && tilt.most - tilt.least < 180;
         step /= 2) {
        pane->step = step;
        if (lowest_eye(drawing, pane, tilt) >= least)
            return true;
    }
    return false;
}

/* Splits the yaw in two. Both are inputs from here on, so that no rule gets keyframes for them. */
static const Expr *split_yaw(Drawing *drawing, const Pane *pane) {
    Css *rule = drawing->body_rule;
    Formula *f = &rule->formula;
    const Expr *yaw = drawing->rig.knobs.angles[AXIS_Y];
    const Expr *start = expr_degrees(f, pane->pose.angles[AXIS_Y]);
    const Expr *const operands[3] = {expr_sub(f, yaw, start), expr_degrees(f, pane->step)};
    css_comment(rule, "The faces' yaw goes in jumps, and the pane takes what is left.");
    css_set(rule, "--lc-facing", "%s",
            css_term(rule, expr_add(f, expr_apply(f, EXPR_ROUND, UNIT_DEG, operands), start)));
    css_set(rule, "--lc-slant", "%s",
            css_term(rule, expr_sub(f, yaw, expr_input(f, "--lc-facing", UNIT_DEG, 0))));
    css_register(&drawing->sheet, "--lc-facing", UNIT_DEG, true);
    css_register(&drawing->sheet, "--lc-slant", UNIT_DEG, true);
    return expr_input(f, "--lc-slant", UNIT_DEG, 0);
}

Element *pane_draw(Drawing *drawing, const Pane *pane) {
    const Expr *const *pose = drawing->rig.knobs.angles;
    const Expr *angles[] = {pose[AXIS_X], split_yaw(drawing, pane), pose[AXIS_Z]};
    css_include(&drawing->sheet, "model/pane");
    Css *rule = drawing_rule(drawing, ".lc-pane");
    Formula *f = &rule->formula;
    const char *back = "";
    for (const Axis *axis = pane->pose.order.axes; *axis != AXIS_Y; axis++)
        if (pane->pose.angles[*axis] != 0)
            back = arena_format(f->arena, " %s(%sdeg)%s", axis_function_name(*axis),
                                NUM(-pane->pose.angles[*axis]), back);
    css_set(rule, "transform", "%srotateY(var(--lc-slant))%s",
            drawing_rotations(drawing, 0, AXIS_COUNT - 1), back);
    Vector eye = vector_define(f, "--lc-eye", "The eye, in the pane's axes.",
                               eye_of(f, &drawing->scene->setup, pane, angles));
    const Expr *px = expr_constant(f, 1, UNIT_PX);
    css_set(rule, "perspective", "%s", css_term(rule, expr_mul(f, px, eye.z)));
    css_set(rule, "perspective-origin", "%s %s", css_term(rule, expr_mul(f, px, eye.x)),
            css_term(rule, expr_mul(f, px, eye.y)));
    drawing->shelter = drawing_rule(drawing, ".lc-shelter");
    css_set(drawing->shelter, "--lc-facing", "inherit");
    return element_add(element_add(drawing->body, "div", "lc-pane"), "div", "lc-shelter");
}
