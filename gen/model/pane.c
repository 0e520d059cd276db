#include "model/pane.h"

#include "base/number.h"
#include "model/bands.h"
#include "model/model.h"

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
static Vector eye_of(Formula *f, const Setup *setup, const Expr *const *held,
                     const Expr *const *angles) {
    const Axis *axes = setup->pose.order.axes;
    Vector eye = vector_constant(f, (Vec3){0, 0, setup->stage.perspective});
    for (size_t i = 0; i < AXIS_COUNT; i++)
        eye = turned(f, eye, axes[i], expr_neg(f, angles[axes[i]]));
    for (size_t i = AXIS_COUNT - 1; i-- > 0;)
        eye = turned(f, eye, axes[i], held[axes[i]]);
    return eye;
}

/* An animation's faces are only where it starts, but it stays in a box of the stage's size. */
static double radius_of(const Scene *scene) {
    double radius = arrangement_of(scene)->tracks ? 0.75 * scene->setup.stage.size : 0;
    for (const Face *face = scene->faces; face < scene->faces + drawn_face_count(scene); face++)
        for (size_t i = 0; i < face->corner_count; i++)
            radius = fmax(radius, vec3_length(face->corners[i]));
    return radius;
}

/* The eye is lowest where the yaw is at the end of a step, and the tilt at the end of a band. */
static double lowest_eye(Drawing *drawing, double step) {
    const Setup *setup = &drawing->scene->setup;
    const double *start = setup->pose.angles;
    const Bands bands = bands_of(setup);
    Formula f = {.arena = &drawing->arena};
    const Expr *roll = expr_degrees(&f, start[AXIS_Z]);
    double lowest = INFINITY;
    for (int band = bands.first; band <= bands.last; band++)
        for (unsigned corner = 0; corner < 4; corner++) {
            Travel tilt = band_travel(setup, band);
            const Expr *held[] = {expr_degrees(&f, start[AXIS_X] + band * BAND_DEGREES), NULL,
                                  roll};
            const Expr *angles[] = {
                expr_degrees(&f, start[AXIS_X] + (corner & 1 ? tilt.most : tilt.least)),
                expr_degrees(&f, step * (corner & 2 ? 0.5 : -0.5)), roll};
            lowest = fmin(lowest, expr_evaluate(eye_of(&f, setup, held, angles).z, NULL));
        }
    return lowest;
}

static double choose_step(Drawing *drawing) {
    double least = fmax(LEAST_SHARE * drawing->scene->setup.stage.perspective,
                        LEAST_RADII * radius_of(drawing->scene));
    int step = WIDEST_STEP;
    while (step > NARROWEST_STEP && lowest_eye(drawing, step) < least)
        step /= 2;
    return step;
}

const Expr *pane_hand_down(Drawing *drawing, const char *name, const Expr *value) {
    if (expr_is_constant(value))
        return value;
    css_set(drawing->body_rule, name, "%s", css_term(drawing->body_rule, value));
    css_register(&drawing->sheet, name, value->unit, true);
    if (drawing->shelter)
        css_set(drawing->shelter, name, "inherit");
    return expr_input(&drawing->body_rule->formula, name, value->unit, 0);
}

/* The yaw that the faces do not add themselves: see model/handover.css. */
static const Expr *yaw_outside_faces(Drawing *drawing) {
    const Motion *motion = &drawing->scene->setup.motion;
    Formula *f = &drawing->body_rule->formula;
    const Expr *yaw = drawing->rig.knobs.angles[AXIS_Y];
    if (!(motion->kinds & MOTION_SPIN) || !(motion->kinds & MOTION_SCROLL) ||
        arrangement_of(drawing->scene)->tracks)
        return yaw;
    css_include(&drawing->sheet, "model/handover");
    css_register(&drawing->sheet, "--lc-held", UNIT_NONE, true);
    css_register(&drawing->sheet, "--lc-echo", UNIT_NONE, true);
    css_set(drawing->shelter, "--lc-echo", "inherit");
    css_register(&drawing->sheet, "--lc-spun", UNIT_NONE, true);
    return expr_add(f, yaw,
                    expr_mul(f, expr_degrees(f, copysign(360, motion->spin[AXIS_Y])),
                             expr_input(f, "--lc-spun", UNIT_NONE, 0)));
}

/* Splits the yaw in two. Both are inputs from here on, so that no rule gets keyframes for them. */
static const Expr *split_yaw(Drawing *drawing, const Expr **facing) {
    Css *rule = drawing->body_rule;
    Formula *f = &rule->formula;
    const Expr *yaw = yaw_outside_faces(drawing);
    const Expr *start = expr_degrees(f, drawing->scene->setup.pose.angles[AXIS_Y]);
    const Expr *jumps = expr_binary(f, EXPR_ROUND, UNIT_DEG, expr_sub(f, yaw, start),
                                    expr_degrees(f, choose_step(drawing)));
    css_comment(rule, "The faces' yaw goes in jumps, and the pane takes what is left.");
    *facing = pane_hand_down(drawing, "--lc-facing", expr_add(f, jumps, start));
    css_set(rule, "--lc-slant", "%s", css_term(rule, expr_sub(f, yaw, *facing)));
    css_register(&drawing->sheet, "--lc-slant", UNIT_DEG, true);
    return expr_input(f, "--lc-slant", UNIT_DEG, 0);
}

Element *pane_draw(Drawing *drawing, const Expr *held[AXIS_COUNT]) {
    const Expr *const *pose = drawing->rig.knobs.angles;
    const Expr *angles[] = {pose[AXIS_X], split_yaw(drawing, &held[AXIS_Y]), pose[AXIS_Z]};
    css_include(&drawing->sheet, "model/pane");
    Css *rule = drawing_rule(drawing, ".lc-pane");
    Formula *f = &rule->formula;
    const char *back = "";
    for (const Axis *axis = drawing->scene->setup.pose.order.axes; *axis != AXIS_Y; axis++)
        if (!expr_is_zero(held[*axis]))
            back = arena_format(f->arena, " %s(%s)%s", axis_function_name(*axis),
                                css_term(rule, expr_neg(f, held[*axis])), back);
    css_set(rule, "transform", "%srotateY(var(--lc-slant))%s",
            drawing_rotations(drawing, 0, AXIS_COUNT - 1), back);
    Vector eye = vector_define(f, "--lc-eye", "The eye, in the pane's axes.",
                               eye_of(f, &drawing->scene->setup, held, angles));
    const Expr *px = expr_constant(f, 1, UNIT_PX);
    css_set(rule, "perspective", "%s", css_term(rule, expr_mul(f, px, eye.z)));
    css_set(rule, "perspective-origin", "%s %s", css_term(rule, expr_mul(f, px, eye.x)),
            css_term(rule, expr_mul(f, px, eye.y)));
    return element_add(element_add(drawing->body, "div", "lc-pane"), "div", "lc-shelter");
}
