/* The steps that light the cube. Each follows the front face. */
#include "lesson/steps.h"

#include "cube/cube.h"
#include "formula/optics.h"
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
    Vector light = figure_light(figure);
    FaceLight front = figure_add_lit_cube(figure, light);
    point_from_front(figure, "L", front.normal, light, NULL);
    point_from_front(figure, "N", front.normal, front.normal, NULL);
    if (figure->start[DIAL_SPECULAR] == 0)
        return front;
    Vector mirrored = figure_define_vector(
        figure, f, "reflection", reflection_of(f, light, front.normal, front.phong.n_dot_l));
    point_from_front(figure, "R", front.normal, mirrored, expr_is_positive(f, front.phong.n_dot_l));
    point_from_front(figure, "V", front.normal, vector_constant(f, (Vec3){0, 0, 1}), NULL);
    return front;
}

static void read_terms(Figure *figure) {
    figure_read(figure, "n-dot-l", "N·L");
    if (figure->start[DIAL_SPECULAR] > 0)
        figure_read(figure, "r-dot-v", "R·V");
    figure_read(figure, "brightness", "brightness");
}

/* For a step whose only angle with a slider is the yaw: at each sample the cosines are numbers. */
static void plot_against_yaw(Figure *figure, FaceLight front, double top) {
    if (!figure->panel.drawing)
        return;
    Formula scratch = {.arena = figure->f->arena};
    Plot plot = {.angle_name = "yaw",
                 .degrees = panel_amount(&figure->panel, &DIALS[DIAL_YAW]),
                 .brightness = front.phong.brightness,
                 .top = top};
    for (int i = 0; i < PLOT_SAMPLES; i++) {
        Figure sample = *figure;
        sample.folds = true;
        figure_fix(&sample, DIAL_YAW, 360.0 * i / (PLOT_SAMPLES - 1) - 180);
        Phong phong = figure_shade(&sample, &scratch, figure_light(&sample), SIDE_FRONT).phong;
        bool shines = expr_evaluate(phong.alignment, NULL) > 0;
        plot.curve[i] =
            shines ? expr_add(&scratch, phong.matte, unnamed(phong.shine)) : phong.matte;
    }
    plot_draw(figure->drawing, figure->panel.element, &plot);
}

/* The light and the normal stay level, and are watched from above. */
static void stay_level(Figure *figure, double azimuth) {
    figure_fix(figure, DIAL_PITCH, 0);
    figure_fix(figure, DIAL_AZIMUTH, azimuth);
    figure_fix(figure, DIAL_ELEVATION, 0);
    figure_fix(figure, DIAL_LOOK, 35);
}

void step_ambient(Figure *figure) {
    Css *rules[SIDE_COUNT];
    const Expr *ambient = figure_slider(figure, DIAL_AMBIENT, 0.6);
    figure_fix(figure, DIAL_DIFFUSE, 0);
    FaceLight shade = figure_shade(figure, figure->f, figure_light(figure), SIDE_FRONT);
    figure_add_cube(figure, "", "", rules);
    Css *rule = drawing_rule(figure->drawing, ".lc-side");
    css_set(rule, "filter", "brightness(%s)", css_term(rule, unnamed(shade.phong.brightness)));
    figure_note(figure, "grey", expr_scale(figure->f, 200, ambient));
    figure_read(figure, "brightness", "brightness");
}

void step_painted(Figure *figure) {
    Formula *f = figure->f;
    Css *rules[SIDE_COUNT];
    const Expr *painted[SIDE_COUNT];
    stay_level(figure, 60);
    figure_fix(figure, DIAL_YAW, 45);
    Vector light = figure_light(figure);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Expr *exact = figure_shade(figure, f, light, side).phong.brightness;
        painted[side] = expr_number(f, round(100 * expr_evaluate(exact, NULL)) / 100);
    }
    figure_slider(figure, DIAL_YAW, figure->start[DIAL_YAW]);
    figure_add_cube(figure, "", "", rules);
    for (Side side = 0; side < SIDE_COUNT; side++)
        css_set(rules[side], "filter", "brightness(%s)", css_term(rules[side], painted[side]));
    FaceLight front = figure_shade(figure, f, light, SIDE_FRONT);
    point_from_front(figure, "L", front.normal, light, NULL);
    point_from_front(figure, "N", front.normal, front.normal, NULL);
    figure_note(figure, "brightness", painted[SIDE_FRONT]);
    figure_read(figure, "brightness", "front, as painted");
    figure_read(figure, "matte", "front, as it should be");
}

void step_diffuse(Figure *figure) {
    stay_level(figure, 60);
    figure_slider(figure, DIAL_YAW, 15);
    FaceLight front = show_lit_cube(figure);
    read_terms(figure);
    plot_against_yaw(figure, front, 1.15);
}

void step_rotation(Figure *figure) {
    figure_slider(figure, DIAL_PITCH, -20);
    figure_slider(figure, DIAL_YAW, -30);
    show_lit_cube(figure);
    figure_read(figure, "normal", "N");
    read_terms(figure);
}

void step_roll(Figure *figure) {
    figure_slider(figure, DIAL_ROLL, 15);
    step_rotation(figure);
}

void step_light(Figure *figure) {
    figure_slider(figure, DIAL_AZIMUTH, -45);
    figure_slider(figure, DIAL_ELEVATION, 30);
    show_lit_cube(figure);
    figure_read(figure, "light", "L");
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
    plot_against_yaw(figure, front, 2);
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
    /* The scroll position is known only inside the scroller. */
    figure->f = &drawing->body_rule->formula;
    figure->dials[DIAL_YAW] = drawing->rig.knobs.angles[AXIS_Y];
    figure_note(figure, "pose-yaw", figure->dials[DIAL_YAW]);
    element_add_class(drawing->root, "lc-card");
    show_lit_cube(figure);
}

void step_pixels(Figure *figure) {
    Formula *f = figure->f;
    const Expr *across = figure_slider(figure, DIAL_ACROSS, -0.6), *one = expr_number(f, 1);
    figure_slider(figure, DIAL_AZIMUTH, -45);
    cube_draw(figure->drawing);
    Vector light = figure_light(figure);
    Vector front = figure_turn(figure, f, vector_constant(f, SIDES[SIDE_FRONT].normal));
    Vector point = figure_spell_vector(
        figure, f, "p", figure_turn(figure, f, (Vector){across, expr_number(f, 0), one}));
    const Expr *length =
        figure_define(figure, f, "p-length", expr_hypot(f, point.x, point.y, point.z));
    Vector normal = figure_define_vector(figure, f, "normal", vector_divide(f, point, length));
    const Expr *ramp = figure_define(figure, f, "p-dot-l", vector_dot(f, point, light));
    figure_define(figure, f, "n-dot-l", expr_div(f, ramp, length));
    Vector from = vector_scale(f, expr_number(f, HALF), point);
    figure_add_arrow(figure, "L", from, front, light, NULL);
    figure_add_arrow(figure, "N", from, front, normal, NULL);
    figure_read(figure, "normal", "N");
    figure_read(figure, "n-dot-l", "N·L");
}
