/* The steps that have no light. */
#include "lesson/steps.h"

#include "base/number.h"
#include "formula/optics.h"
#include "lesson/figure_cube.h"

#define HALF (STEP_CUBE_SIZE / 2.0)
#define AXIS_LENGTH 160

/* Keeps the functions that only place the eye out of the listings. */
static const char *name_camera(Figure *figure, const char *functions) {
    if (figure->is_still)
        return functions;
    css_set(figure->drawing->body_rule, "--lc-camera", "%s", functions);
    return "var(--lc-camera)";
}

/* Returns the rule for it. */
static Css *add_lone_picture(Figure *figure, const char *classes) {
    figure_add_face(figure, figure->drawing->body, SIDE_FRONT);
    element_add_class(figure->drawing->body, classes);
    figure_dress_faces(figure);
    return drawing_rule(figure->drawing, ".lc-front");
}

/* Returns the camera that sees them so, from above and to the right. */
static const char *add_axes(Figure *figure, bool are_in_front) {
    static const char *const names[] = {"x", "y", "z"};
    static const Side sides[] = {SIDE_RIGHT, SIDE_BOTTOM, SIDE_FRONT};
    Formula *f = figure->f;
    figure_fix(figure, DIAL_YAW, -35);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        figure_draw_arrow(
            figure, &(Arrow){.name = names[axis],
                             .ink = "plain",
                             .label = names[axis],
                             .from = vector_constant(f, (Vec3){0}),
                             .direction =
                                 figure_turn(figure, vector_constant(f, SIDES[sides[axis]].normal)),
                             .length = AXIS_LENGTH,
                             .is_in_front = expr_number(f, are_in_front)});
    const char *camera = figure_camera(figure);
    return name_camera(figure, arena_format(f->arena, "%s%s", camera, figure_rotation(figure)));
}

/* Dashes along x, then y, then z, and an arrow straight there. */
static void add_route(Figure *figure, Vector place) {
    static const char *const names[] = {"along-x", "along-y", "along-z"};
    Formula *f = figure->f;
    const Expr *zero = expr_number(f, 0);
    const Vector legs[] = {{place.x, zero, zero}, {zero, place.y, zero}, {zero, zero, place.z}};
    Vector centre = {zero, zero, zero}, at = centre;
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        Vector leg = figure_turn(figure, legs[i]);
        figure_draw_arrow(figure, &(Arrow){names[i], "p", NULL, at, leg, 1, .is_guide = true});
        at = vector_add(f, at, leg);
    }
    figure_draw_arrow(figure, &(Arrow){"p", "p", "P", centre,
                                       vector_scale(f, expr_number(f, 1 / HALF), at), HALF});
}

void step_axes(Figure *figure) {
    Formula *f = figure->f;
    const Expr *x = figure_slider(figure, DIAL_X, 80), *y = figure_slider(figure, DIAL_Y, -60);
    const Expr *z = figure_slider(figure, DIAL_Z, 40);
    Css *rule = add_lone_picture(figure, "lc-small");
    const char *camera = add_axes(figure, false), *across = figure_pixels(rule, x);
    const char *down = figure_pixels(rule, y);
    add_route(figure, (Vector){x, y, z});
    css_set(rule, "transform", "%s translateX(%s) translateY(%s) translateZ(%s)", camera, across,
            down, figure_pixels(rule, z));
    figure_define(figure, f, "length", expr_hypot(f, x, y, z));
    figure_read(figure, "length", "length of P");
}

void step_turns(Figure *figure) {
    Css *rule = add_lone_picture(figure, "lc-two-sided");
    const char *camera = add_axes(figure, true);
    figure_slider(figure, DIAL_YAW, 0);
    figure_slider(figure, DIAL_PITCH, 0);
    figure_slider(figure, DIAL_ROLL, 0);
    css_set(rule, "transform", "%s %s", camera, figure_rotation(figure));
}

/* From one side's centre to the next one's, over their shared edge. */
static const char *over_hinge(Figure *figure, Axis axis, double sign, const Expr *hinge) {
    Formula *f = figure->f;
    const char *move =
        arena_format(f->arena, "translate%c(%spx)", axis == AXIS_Y ? 'X' : 'Y', NUM(sign * HALF));
    const Expr *angle = expr_scale(f, axis == AXIS_Y ? sign : -sign, hinge);
    return arena_format(f->arena, " %s %s(%s) %s", move, axis_function_name(axis),
                        css_term(figure->root, angle), move);
}

/* The net is wider than the stage, so it starts small, and grows and turns as it folds. */
static const char *net_view(Figure *figure, const Expr *fold) {
    Formula *f = figure->f;
    Css *rule = figure->root;
    figure->dials[DIAL_YAW] = expr_mul(f, figure->dials[DIAL_YAW], fold);
    figure->dials[DIAL_PITCH] = expr_mul(f, figure->dials[DIAL_PITCH], fold);
    const Expr *growth = expr_pow(f, fold, expr_number(f, 3));
    const char *zoom =
        css_term(rule, expr_add(f, expr_number(f, 0.58), expr_scale(f, 0.42, growth)));
    const char *camera = figure_camera(figure), *rotation = figure_rotation(figure);
    const char *x = figure_pixels(rule, expr_scale(f, HALF, expr_sub(f, fold, expr_number(f, 1))));
    const char *z = figure_pixels(rule, expr_scale(f, HALF, fold));
    return name_camera(figure,
                       arena_format(f->arena, "%sscale3d(%s, %s, %s) %stranslate3d(%s, 0, %s)",
                                    camera, zoom, zoom, zoom, rotation, x, z));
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
    element_add_class(figure->drawing->body, "lc-two-sided lc-net");
    for (size_t i = 0; i < SIDE_COUNT; i++) {
        Side side = far_to_near[i];
        figure_add_face(figure, figure->drawing->body, side);
        css_set(drawing_rule(figure->drawing, ".lc-%s", SIDES[side].name), "transform", "%s%s",
                view, paths[side]);
    }
    figure_dress_faces(figure);
}

void step_perspective(Figure *figure) {
    Formula *f = figure->f;
    const Expr *depth = figure_slider(figure, DIAL_DEPTH, 0);
    const Expr *perspective = figure_slider(figure, DIAL_PERSPECTIVE, 600);
    figure_add_cube(figure,
                    arena_format(f->arena, "translateZ(%s) ", figure_pixels(figure->root, depth)));
    figure_define(figure, f, "scale", perspective_scale(f, perspective, depth));
    figure_read(figure, "scale", "scale at the centre");
}

static void place_picture(Figure *figure, Vector a, Vector b, Vector c) {
    Formula *f = figure->f;
    const Expr *zero = expr_number(f, 0), *one = expr_number(f, 1);
    const Expr *entries[] = {a.x,  a.y,  a.z, zero, b.x, b.y, b.z, zero,
                             zero, zero, one, zero, c.x, c.y, c.z, one};
    Css *rule = add_lone_picture(figure, "lc-two-sided lc-loose");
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
    Vector c = figure_spell_vector(figure, f, "c", (Vector){corner, expr_number(f, -HALF), zero});
    place_picture(figure, a, b, c);
    const Arrow arrows[] = {{"a", "a", "A", c, a, STEP_CUBE_SIZE},
                            {"b", "b", "B", c, b, STEP_CUBE_SIZE},
                            {"c", "c", "C", c, a, 0}};
    for (size_t i = 0; i < COUNT_OF(arrows); i++) {
        figure_draw_arrow(figure, &arrows[i]);
        figure_read(figure, arrows[i].name, arrows[i].label);
    }
}

void step_normals(Figure *figure) {
    Formula *f = figure->f;
    figure_slider(figure, DIAL_YAW, -30);
    figure_fix(figure, DIAL_PITCH, 0);
    figure_fix(figure, DIAL_LOOK, 25);
    figure_add_cube(figure, "");
    Vector front = figure_normal(figure);
    figure_add_arrow(figure, "N", vector_scale(f, expr_number(f, HALF), front), front, front, NULL);
    figure_read(figure, "n", "N");
    for (Side side = SIDE_FRONT + 1; side < SIDE_COUNT; side++) {
        Vector normal =
            figure_watch(figure, figure_turn(figure, vector_constant(f, SIDES[side].normal)));
        Arrow arrow = {
            SIDES[side].name, "plain",      NULL, vector_scale(f, expr_number(f, HALF), normal),
            normal,           NORMAL_LENGTH};
        arrow.is_in_front = faces_eye(f, figure->dials[DIAL_PERSPECTIVE], arrow.from, normal);
        figure_draw_arrow(figure, &arrow);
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
    const Expr *turned = figure_switch(figure, DIAL_TURNED, false);
    const Expr *angle =
        expr_add(f, expr_mul(f, expr_degrees(f, 180), turned), figure->dials[DIAL_YAW]);
    figure_note(figure, "angle", angle);
    css_register(&drawing->sheet, "--lc-typed-angle", UNIT_DEG, true);
    Element *untyped = add_twin(figure, "untyped", angle), *body = drawing->body;
    for (Side side = 0; side < SIDE_COUNT; side++)
        figure_add_face(figure, untyped, side);
    figure->dials[DIAL_YAW] = expr_input(f, "--lc-twin-yaw", UNIT_DEG, DIAL_YAW);
    drawing->body = add_twin(figure, "typed", angle);
    figure_add_cube(figure, "scale3d(0.7, 0.7, 0.7) ");
    drawing->body = body;
}
