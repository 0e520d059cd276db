/* The steps that light the cube. Each follows the front face. */
#include "lesson/steps.h"

#include "cube/cube.h"
#include "lesson/figure_cube.h"
#include "lesson/plot.h"

#define HALF (STEP_CUBE_SIZE / 2.0)

static void point_from_front(Figure *figure, const char *label, Vector normal, Vector direction,
                             const Expr *opacity) {
    Vector centre = vector_scale(figure->f, expr_number(figure->f, HALF), normal);
    figure_add_arrow(figure, label, centre, normal, direction, opacity);
}

/* The lit cube with its arrows: R and V too, once there is a highlight. */
static FaceLight show_lit_cube(Figure *figure) {
    Formula *f = figure->f;
    for (DialId id = DIAL_AMBIENT; id <= DIAL_SPECULAR; id++)
        if (figure->start[id] > 0)
            figure_name(figure, id, figure->start[id]);
    Vector light = figure_light(figure);
    figure_add_cube(figure, "");
    FaceLight front = figure_light_cube(figure, light);
    point_from_front(figure, "L", front.normal, light, NULL);
    point_from_front(figure, "N", front.normal, front.normal, NULL);
    if (figure->start[DIAL_SPECULAR] == 0)
        return front;
    point_from_front(figure, "V", front.normal, vector_constant(f, (Vec3){0, 0, 1}), NULL);
    point_from_front(figure, "R", front.normal, front.reflection,
                     expr_is_positive(f, front.phong.n_dot_l));
    return front;
}

static void read_terms(Figure *figure) {
    bool shines = figure->start[DIAL_SPECULAR] > 0;
    if (!shines) {
        figure_read(figure, "n", "N");
        figure_read(figure, "light", "L");
    }
    figure_read(figure, "n-dot-l", "N·L");
    if (shines) {
        figure_read(figure, "r-dot-v", "R·V");
        figure_read(figure, "shine", "shine");
    }
    figure_read(figure, "brightness", "brightness");
}

/* The light and the normal stay level, and are watched from above. */
static void stay_level(Figure *figure, double azimuth) {
    figure_fix(figure, DIAL_PITCH, 0);
    figure_fix(figure, DIAL_AZIMUTH, azimuth);
    figure_fix(figure, DIAL_ELEVATION, 0);
    figure_fix(figure, DIAL_LOOK, 35);
}

void step_ambient(Figure *figure) {
    const Expr *ambient = figure_slider(figure, DIAL_AMBIENT, 0.6);
    figure_add_cube(figure, "");
    figure_brighten(figure->all_faces,
                    figure_define(figure, &figure->all_faces->formula, "brightness", ambient));
    figure_note(figure, "grey", expr_scale(figure->f, 200, ambient));
    figure_read(figure, "brightness", "brightness");
}

/* What the light of the later steps comes to, to two places, on a cube with no sliders. */
static double true_brightness(Figure *figure, Side side, Vector light) {
    Formula scratch = {.arena = figure->f->arena};
    Vector normal = figure_turn(figure, vector_constant(&scratch, SIDES[side].normal));
    const Expr *exact = figure_shade(figure, &scratch, normal, light).phong.brightness;
    return round(100 * expr_evaluate(exact, NULL)) / 100;
}

void step_painted(Figure *figure) {
    Formula *f = figure->f;
    const Expr *painted[SIDE_COUNT];
    stay_level(figure, 60);
    figure_fix(figure, DIAL_YAW, 45);
    Vector light = figure_light(figure);
    for (Side side = 0; side < SIDE_COUNT; side++)
        painted[side] = expr_number(f, true_brightness(figure, side, light));
    figure_slider(figure, DIAL_YAW, figure->start[DIAL_YAW]);
    figure_add_cube(figure, "");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Css *rule = figure->faces[side];
        if (figure->is_still)
            figure_brighten(rule, painted[side]);
        else if (side != SIDE_FRONT)
            css_set(rule, "--lc-brightness", "%s", css_term(rule, painted[side]));
    }
    Vector normal = figure_normal(figure);
    point_from_front(figure, "L", normal, light, NULL);
    point_from_front(figure, "N", normal, normal, NULL);
    if (figure->is_still)
        return;
    const Expr *front = expr_declare(&figure->faces[SIDE_FRONT]->formula, "--lc-brightness", NULL,
                                     painted[SIDE_FRONT]);
    figure_brighten(figure->all_faces, front);
    figure_note(figure, "brightness", front);
    figure_read(figure, "n", "N");
    figure_read(figure, "light", "L");
    figure_read(figure, "brightness", "brightness");
}

void step_diffuse(Figure *figure) {
    stay_level(figure, 60);
    figure_slider(figure, DIAL_YAW, 15);
    FaceLight front = show_lit_cube(figure);
    read_terms(figure);
    plot_draw(figure, front.phong.brightness, 1.15);
}

void step_rotation(Figure *figure) {
    figure_slider(figure, DIAL_YAW, -30);
    figure_slider(figure, DIAL_PITCH, -20);
    show_lit_cube(figure);
    read_terms(figure);
}

void step_roll(Figure *figure) {
    figure_slider(figure, DIAL_YAW, -30);
    figure_slider(figure, DIAL_PITCH, -20);
    figure_slider(figure, DIAL_ROLL, 15);
    show_lit_cube(figure);
    figure_read(figure, "m", "M");
    read_terms(figure);
}

void step_light(Figure *figure) {
    figure_slider(figure, DIAL_AZIMUTH, -45);
    figure_slider(figure, DIAL_ELEVATION, 30);
    show_lit_cube(figure);
    read_terms(figure);
}

void step_highlight(Figure *figure) {
    stay_level(figure, 90);
    figure_fix(figure, DIAL_SPECULAR, 1);
    figure_slider(figure, DIAL_YAW, 30);
    figure_slider(figure, DIAL_SHININESS, 20);
    figure_slider(figure, DIAL_LOOK, 45);
    figure_note(figure, "half-way", expr_scale(figure->f, 0.5, figure->dials[DIAL_AZIMUTH]));
    FaceLight front = show_lit_cube(figure);
    read_terms(figure);
    plot_draw(figure, front.phong.brightness, 2);
}

void step_phong(Figure *figure) {
    static const DialId sliders[] = {DIAL_YAW,      DIAL_PITCH,     DIAL_ROLL,    DIAL_LOOK,
                                     DIAL_AZIMUTH,  DIAL_ELEVATION, DIAL_AMBIENT, DIAL_DIFFUSE,
                                     DIAL_SPECULAR, DIAL_SHININESS};
    stay_level(figure, 90);
    figure_fix(figure, DIAL_YAW, 30);
    figure_fix(figure, DIAL_ELEVATION, 20);
    figure_fix(figure, DIAL_SPECULAR, 0.8);
    figure_fix(figure, DIAL_SHININESS, 4);
    for (DialId id = DIAL_USE_AMBIENT; id <= DIAL_USE_SPECULAR; id++)
        figure_switch(figure, id, true);
    for (size_t i = 0; i < COUNT_OF(sliders); i++)
        figure_slider(figure, sliders[i], figure->start[sliders[i]]);
    if (figure->panel.drawing)
        element_add_class(figure->panel.element, "lc-crowded");
    show_lit_cube(figure);
    read_terms(figure);
}

void step_scroll(Figure *figure) {
    Drawing *drawing = figure->drawing;
    figure->dials[DIAL_YAW] = drawing->rig.knobs.angles[AXIS_Y];
    figure_note(figure, "pose-yaw", figure->dials[DIAL_YAW]);
    element_add_class(drawing->root, "lc-card");
    show_lit_cube(figure);
}

void step_ball(Figure *figure) {
    Formula *f = figure->f;
    const Expr *across = figure_slider(figure, DIAL_ACROSS, -0.6), *one = expr_number(f, 1);
    figure_slider(figure, DIAL_AZIMUTH, -45);
    Vector light = figure->drawing->lamp.light = figure_light(figure);
    cube_draw(figure->drawing);
    Vector front = figure_turn(figure, vector_constant(f, SIDES[SIDE_FRONT].normal));
    Vector point = figure_spell_vector(
        figure, f, "p", figure_turn(figure, (Vector){across, expr_number(f, 0), one}));
    const Expr *length =
        figure_define(figure, f, "p-length", expr_hypot(f, point.x, point.y, point.z));
    Vector normal = figure_define_vector(figure, f, "n", vector_divide(f, point, length));
    const Expr *ramp = figure_define(figure, f, "p-dot-l", vector_dot(f, point, light));
    figure_define(figure, f, "n-dot-l", expr_div(f, ramp, length));
    Vector from = vector_scale(f, expr_number(f, HALF), point);
    figure_add_arrow(figure, "L", from, front, light, NULL);
    figure_add_arrow(figure, "N", from, front, normal, NULL);
    figure_draw_arrow(figure, &(Arrow){"p", "p", "P", vector_constant(f, (Vec3){0}), point, HALF,
                                       .is_guide = true});
    figure_read(figure, "p", "P");
    figure_read(figure, "p-length", "length of P");
    figure_read(figure, "n", "N");
    figure_read(figure, "light", "L");
    figure_read(figure, "n-dot-l", "N·L");
}

void step_pixels(Figure *figure) {
    Formula *f = figure->f;
    figure_slider(figure, DIAL_YAW, -30);
    figure_slider(figure, DIAL_AZIMUTH, -45);
    const Expr *has_rings = figure_switch(figure, DIAL_RINGS, true);
    Vector light = figure->drawing->lamp.light = figure_light(figure);
    cube_draw(figure->drawing);
    Css *rings = drawing_rule(figure->drawing, ".lc-shade::after");
    css_set(rings, "opacity", "%s", css_term(rings, has_rings));
    Basis face = {figure_turn(figure, vector_constant(f, SIDES[SIDE_RIGHT].normal)),
                  figure_turn(figure, vector_constant(f, SIDES[SIDE_BOTTOM].normal)),
                  figure_turn(figure, vector_constant(f, SIDES[SIDE_FRONT].normal))};
    figure_define_vector(figure, f, "face-light", basis_undo(f, face, light));
    figure_note(figure, "n-dot-l",
                expr_div(f, expr_input(f, "--lc-p-dot-l", UNIT_NONE, 0),
                         expr_input(f, "--lc-p-length", UNIT_NONE, 0)));
    point_from_front(figure, "L", face.z, light, NULL);
    figure_read(figure, "light", "L");
    figure_read(figure, "face-light", "as the front sees it");
}
