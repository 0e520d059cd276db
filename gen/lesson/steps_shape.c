/* The steps that have no light. */
#include "lesson/steps.h"

#include "base/number.h"
#include "diagram/arrow.h"
#include "formula/optics.h"
#include "lesson/figure_cube.h"

#define HALF (STEP_CUBE_SIZE / 2.0)
#define AXIS_LENGTH 160

/* From one side's centre to the next one's, over their shared edge. */
static const char *over_hinge(Figure *figure, Axis axis, double sign, const Expr *hinge) {
    Formula *f = figure->f;
    const char *move =
        arena_format(f->arena, "translate%c(%spx)", axis == AXIS_Y ? 'X' : 'Y', NUM(sign * HALF));
    const Expr *angle = expr_scale(f, axis == AXIS_Y ? sign : -sign, hinge);
    return arena_format(f->arena, " %s %s(%s) %s", move, axis_function_name(axis),
                        css_term(figure->drawing->body_rule, angle), move);
}

/* The net is wider than the stage, so it starts small, and grows and turns as it folds. */
static const char *net_view(Figure *figure, const Expr *fold) {
    Formula *f = figure->f;
    Css *rule = figure->drawing->body_rule;
    figure->dials[DIAL_YAW] = expr_mul(f, figure->dials[DIAL_YAW], fold);
    figure->dials[DIAL_PITCH] = expr_mul(f, figure->dials[DIAL_PITCH], fold);
    const Expr *growth = expr_pow(f, fold, expr_number(f, 3));
    const char *zoom =
        css_term(rule, expr_add(f, expr_number(f, 0.58), expr_scale(f, 0.42, growth)));
    const char *camera = figure_camera(figure), *rotation = figure_rotation(figure);
    const char *x = figure_pixels(rule, expr_scale(f, HALF, expr_sub(f, fold, expr_number(f, 1))));
    const char *z = figure_pixels(rule, expr_scale(f, HALF, fold));
    const char *view = arena_format(f->arena, "%sscale3d(%s, %s, %s) %stranslate3d(%s, 0, %s)",
                                    camera, zoom, zoom, zoom, rotation, x, z);
    if (expr_is_constant(fold))
        return view;
    css_set(rule, "--lc-camera", "%s", view);
    return "var(--lc-camera)";
}

void step_images(Figure *figure) {
    static const Side far_to_near[] = {SIDE_BACK,  SIDE_LEFT, SIDE_BOTTOM,
                                       SIDE_RIGHT, SIDE_TOP,  SIDE_FRONT};
    Formula *f = figure->f;
    const Expr *fold = figure_slider(figure, DIAL_FOLD, 0);
    const Expr *hinge = figure_define(figure, f, "hinge", expr_mul(f, expr_degrees(f, 90), fold));
    const char *view = net_view(figure, fold), *paths[SIDE_COUNT] = {""};
    paths[SIDE_RIGHT] = over_hinge(figure, AXIS_Y, 1, hinge);
    paths[SIDE_BACK] = arena_format(f->arena, "%s%s", paths[SIDE_RIGHT], paths[SIDE_RIGHT]);
    paths[SIDE_LEFT] = over_hinge(figure, AXIS_Y, -1, hinge);
    paths[SIDE_TOP] = over_hinge(figure, AXIS_X, -1, hinge);
    paths[SIDE_BOTTOM] = over_hinge(figure, AXIS_X, 1, hinge);
    element_add_class(figure->drawing->body, "lc-net");
    for (size_t i = 0; i < SIDE_COUNT; i++) {
        Side side = far_to_near[i];
        figure_add_side(figure, figure->drawing->body, side);
        css_set(figure_style_side(figure, side), "transform", "%s%s", view, paths[side]);
    }
}

void step_perspective(Figure *figure) {
    Formula *f = figure->f;
    const Expr *depth = figure_slider(figure, DIAL_DEPTH, 0);
    const Expr *perspective = figure_slider(figure, DIAL_PERSPECTIVE, 600);
    Css *rules[SIDE_COUNT];
    figure_add_cube(
        figure,
        arena_format(f->arena, "translateZ(%s) ", figure_pixels(figure->drawing->body_rule, depth)),
        "", rules);
    figure_define(figure, f, "scale", perspective_scale(f, perspective, depth));
    figure_read(figure, "scale", "scale at the centre");
}

static void add_axes(Figure *figure, Vector place) {
    static const char *const names[] = {"x", "y", "z"};
    static const Side sides[] = {SIDE_RIGHT, SIDE_BOTTOM, SIDE_FRONT};
    Formula *f = figure->f;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        arrow_draw(figure->drawing, figure->drawing->body,
                   &(Arrow){.name = names[axis],
                            .ink = "plain",
                            .label = names[axis],
                            .from = vector_constant(f, (Vec3){0}),
                            .direction = figure_turn(figure, f,
                                                     vector_constant(f, SIDES[sides[axis]].normal)),
                            .length = AXIS_LENGTH,
                            .perspective = figure->dials[DIAL_PERSPECTIVE],
                            .is_in_front = expr_number(f, 0)});
    Vector reach = vector_scale(f, expr_number(f, 1 / HALF), figure_turn(figure, f, place));
    arrow_draw(figure->drawing, figure->drawing->body,
               &(Arrow){"place", "p", NULL, vector_constant(f, (Vec3){0}), reach, HALF,
                        figure->dials[DIAL_PERSPECTIVE]});
}

void step_axes(Figure *figure) {
    Formula *f = figure->f;
    Css *rules[SIDE_COUNT], *body = figure->drawing->body_rule;
    const Expr *x = figure_slider(figure, DIAL_X, 90), *y = figure_slider(figure, DIAL_Y, -75);
    const Expr *z = figure_slider(figure, DIAL_Z, 0);
    figure_fix(figure, DIAL_YAW, -35);
    add_axes(figure, (Vector){x, y, z});
    const char *across = figure_pixels(body, x), *down = figure_pixels(body, y);
    const char *move = arena_format(f->arena, "translate3d(%s, %s, %s) scale3d(0.3, 0.3, 0.3) ",
                                    across, down, figure_pixels(body, z));
    element_add_class(figure->drawing->body, "lc-small");
    figure_add_cube(figure, "", move, rules);
    figure_define(figure, f, "length", expr_hypot(f, x, y, z));
    figure_read(figure, "length", "length");
}

static void place_picture(Figure *figure, Vector a, Vector b, Vector p) {
    Formula *f = figure->f;
    const Expr *zero = expr_number(f, 0), *one = expr_number(f, 1);
    const Expr *entries[] = {a.x,  a.y,  a.z, zero, b.x, b.y, b.z, zero,
                             zero, zero, one, zero, p.x, p.y, p.z, one};
    figure_add_side(figure, figure->drawing->body, SIDE_FRONT);
    element_add_class(figure->drawing->body, "lc-loose");
    Css *rule = figure_style_side(figure, SIDE_FRONT);
    Buffer matrix = {0};
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        buffer_format(&matrix, "%s%s", i > 0 ? ", " : "", css_term(rule, entries[i]));
    css_set(rule, "transform", "%smatrix3d(%s)", figure_camera(figure),
            arena_take(f->arena, &matrix));
    const Expr *cut = figure_switch(figure, DIAL_TRIANGLE, false);
    const char *far =
        figure_pixels(rule, expr_sub(f, expr_number(f, STEP_CUBE_SIZE), expr_scale(f, HALF, cut)));
    css_set(rule, "clip-path", "polygon(0 0, 100%% 0, %s %s, 0 100%%)", far, far);
}

void step_matrix(Figure *figure) {
    Formula *f = figure->f;
    const Expr *swing = figure_slider(figure, DIAL_SWING, 30), *zero = expr_number(f, 0);
    const Expr *lean = figure_slider(figure, DIAL_LEAN, 0);
    const Expr *corner = figure_slider(figure, DIAL_CORNER, -90);
    figure_fix(figure, DIAL_PERSPECTIVE, 600);
    Vector a = {expr_cos(f, swing), zero, expr_neg(f, expr_sin(f, swing))};
    Vector b = {expr_sin(f, lean), expr_cos(f, lean), zero};
    a = figure_spell_vector(figure, f, "a", a);
    b = figure_spell_vector(figure, f, "b", b);
    Vector p = figure_spell_vector(figure, f, "p", (Vector){corner, expr_number(f, -HALF), zero});
    place_picture(figure, a, b, p);
    const Expr *perspective = figure->dials[DIAL_PERSPECTIVE];
    const Arrow arrows[] = {{"a", "a", "A", p, a, STEP_CUBE_SIZE, perspective},
                            {"b", "b", "B", p, b, STEP_CUBE_SIZE, perspective},
                            {"p", "p", "P", p, a, 0, perspective}};
    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        arrow_draw(figure->drawing, figure->drawing->body, &arrows[i]);
}

void step_normals(Figure *figure) {
    Formula *f = figure->f;
    Css *rules[SIDE_COUNT];
    figure_slider(figure, DIAL_YAW, -30);
    figure_fix(figure, DIAL_PITCH, 0);
    figure_fix(figure, DIAL_LOOK, 25);
    figure_add_cube(figure, "", "", rules);
    Vector front = figure_spell_vector(
        figure, f, "normal", figure_turn(figure, f, vector_constant(f, SIDES[SIDE_FRONT].normal)));
    figure_add_arrow(figure, "N", vector_scale(f, expr_number(f, HALF), front), front, front, NULL);
    figure_read(figure, "normal", "N");
    /* The others' arrows are only drawn, so watching from above is one more turn. */
    figure_fix(figure, DIAL_PITCH, -figure->start[DIAL_LOOK]);
    for (Side side = SIDE_FRONT + 1; side < SIDE_COUNT; side++) {
        Vector normal = figure_turn(figure, f, vector_constant(f, SIDES[side].normal));
        Arrow arrow = {SIDES[side].name,
                       "plain",
                       NULL,
                       vector_scale(f, expr_number(f, HALF), normal),
                       normal,
                       HALF,
                       figure->dials[DIAL_PERSPECTIVE]};
        arrow.is_in_front = faces_eye(f, arrow.perspective, arrow.from, normal);
        arrow_draw(figure->drawing, figure->drawing->body, &arrow);
    }
}

static Element *add_twin(Figure *figure, const char *kind, const Expr *angle) {
    Drawing *drawing = figure->drawing;
    const char *property = arena_format(&drawing->arena, "--lc-%s-angle", kind);
    Css *rule = drawing_rule(drawing, ".lc-%s", kind);
    css_set(rule, property, "%s", css_term(rule, angle));
    css_set(rule, "transition", "%s 1.5s", property);
    css_set(rule, "--lc-twin-yaw", "var(%s)", property);
    Element *twin =
        element_add(drawing->body, "div", arena_format(&drawing->arena, "lc-twin lc-%s", kind));
    element_add_text(element_add(twin, "div", "lc-legend"), kind);
    return twin;
}

void step_property(Figure *figure) {
    Drawing *drawing = figure->drawing;
    Formula *f = figure->f;
    Css *rules[SIDE_COUNT];
    const Expr *turned = figure_switch(figure, DIAL_TURNED, false);
    const Expr *angle =
        expr_add(f, expr_mul(f, expr_degrees(f, 180), turned), figure->dials[DIAL_YAW]);
    figure_note(figure, "angle", angle);
    css_register(&drawing->sheet, "--lc-typed-angle", UNIT_DEG, true);
    Element *untyped = add_twin(figure, "untyped", angle), *body = drawing->body;
    for (Side side = 0; side < SIDE_COUNT; side++)
        figure_add_side(figure, untyped, side);
    figure->dials[DIAL_YAW] = expr_input(f, "--lc-twin-yaw", UNIT_DEG, DIAL_YAW);
    drawing->body = add_twin(figure, "typed", angle);
    figure_add_cube(figure, "scale3d(0.7, 0.7, 0.7) ", "", rules);
    drawing->body = body;
}
