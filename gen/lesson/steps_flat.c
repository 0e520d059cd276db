/* The steps that have no cube: a few arrows on a flat page. */
#include "lesson/steps.h"

#include "cube/cube.h"
#include "formula/optics.h"
#include "lesson/figure_cube.h"

#define UNIT 150 /* px; styles/lesson/diagram.css has it too */

/* Seen from straight above, z runs down the page. */
static Vector from_above(Formula *f, Vector a) {
    return (Vector){a.x, a.z, expr_number(f, 0)};
}

/* `from` is in units, as `direction` is. */
static Arrow flat_arrow(Formula *f, const char *name, const char *label, Vector from,
                        Vector direction) {
    return (Arrow){name, name, label, vector_scale(f, expr_number(f, UNIT), from), direction, UNIT};
}

static void add_vector(Figure *figure, const char *ink, const char *label, Vector from,
                       Vector direction) {
    Arrow arrow = flat_arrow(figure->f, ink, label, from, direction);
    figure_draw_arrow(figure, &arrow);
}

static void add_guide(Figure *figure, const char *ink, const char *label, Vector from, Vector to) {
    Formula *f = figure->f;
    Arrow guide = flat_arrow(f, ink, label, from, vector_sub(f, to, from));
    guide.name = arena_format(f->arena, "guide-%s", ink);
    guide.is_guide = true;
    figure_draw_arrow(figure, &guide);
}

/* A broad guide, for a length that lies along an arrow. */
static void add_band(Figure *figure, Vector from, Vector to) {
    Arrow band = flat_arrow(figure->f, "p", NULL, from, vector_sub(figure->f, to, from));
    band.name = "band";
    band.is_guide = true;
    figure_draw_arrow(figure, &band);
}

static void add_shape(Figure *figure, const char *class) {
    css_include(&figure->drawing->sheet, "lesson/diagram");
    element_add(figure->drawing->body, "div", class);
}

/* The circle of radius 1, with the axes that lie in it. */
static void add_ring(Figure *figure) {
    static const char *const names[] = {"x", "z"};
    Formula *f = figure->f;
    add_shape(figure, "lc-ring");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Vector along = vector_constant(f, (Vec3){i == 0, i == 1, 0});
        figure_draw_arrow(figure,
                          &(Arrow){names[i], "plain", names[i],
                                   vector_scale(f, expr_number(f, UNIT), along), along, 28});
    }
}

static Vector level_direction(Figure *figure, const char *name, const Expr *angle) {
    Formula *f = figure->f;
    Vector a = light_direction(f, angle, expr_degrees(f, 0));
    return figure_spell_vector(figure, f, name, a);
}

void step_circle(Figure *figure) {
    Formula *f = figure->f;
    Vector point =
        from_above(f, level_direction(figure, "p", figure_slider(figure, DIAL_ANGLE, 30)));
    Vector centre = vector_constant(f, (Vec3){0}), corner = {centre.x, point.y, centre.z};
    add_ring(figure);
    add_vector(figure, "p", "P", centre, point);
    add_guide(figure, "a", "sin", corner, point);
    add_guide(figure, "b", "cos", centre, corner);
    figure_read(figure, "p", "P");
}

void step_dot(Figure *figure) {
    Formula *f = figure->f;
    Vector normal = level_direction(figure, "n", figure_slider(figure, DIAL_YAW, 30));
    Vector light = level_direction(figure, "light", figure_slider(figure, DIAL_LAMP, 70));
    const Expr *n_dot_l = figure_define(figure, f, "n-dot-l", vector_dot(f, normal, light));
    figure_define_vector(figure, f, "products",
                         (Vector){expr_mul(f, normal.x, light.x), expr_mul(f, normal.y, light.y),
                                  expr_mul(f, normal.z, light.z)});
    Vector centre = vector_constant(f, (Vec3){0});
    Vector foot = from_above(f, vector_scale(f, n_dot_l, light));
    add_ring(figure);
    add_guide(figure, "plain", NULL, from_above(f, normal), foot);
    add_band(figure, centre, foot);
    add_vector(figure, "l", "L", centre, from_above(f, light));
    add_vector(figure, "n", "N", centre, from_above(f, normal));
    figure_read(figure, "n", "N");
    figure_read(figure, "light", "L");
    figure_read(figure, "products", "products");
    figure_read(figure, "n-dot-l", "their sum, N·L");
}

void step_reflection(Figure *figure) {
    Formula *f = figure->f;
    const Expr *lamp = figure_slider(figure, DIAL_LAMP, 50);
    Vector normal = figure_spell_vector(figure, f, "n", vector_constant(f, SIDES[SIDE_TOP].normal));
    Vector light =
        figure_spell_vector(figure, f, "light", light_direction(f, expr_degrees(f, 90), lamp));
    const Expr *n_dot_l = figure_define(figure, f, "n-dot-l", vector_dot(f, normal, light));
    Vector mirrored =
        figure_define_vector(figure, f, "reflection", reflection_of(f, light, normal, n_dot_l));
    Vector foot = vector_constant(f, (Vec3){0, 0.8, 0});
    Vector summit = vector_add(f, foot, vector_scale(f, expr_scale(f, 2, n_dot_l), normal));
    add_shape(figure, "lc-mirror");
    add_band(figure, foot, summit);
    add_guide(figure, "l", NULL, summit, vector_sub(f, summit, light));
    add_vector(figure, "n", "N", foot, normal);
    add_vector(figure, "l", "L", foot, light);
    add_vector(figure, "r", "R", foot, mirrored);
    figure_read(figure, "n", "N");
    figure_read(figure, "light", "L");
    figure_read(figure, "n-dot-l", "N·L");
    figure_read(figure, "reflection", "R");
}

void step_ramp(Figure *figure) {
    Formula *f = figure->f;
    figure_slider(figure, DIAL_AZIMUTH, 60);
    figure_slider(figure, DIAL_ELEVATION, 0);
    Vector light = figure_light(figure);
    GlobeRamp ramp = globe_ramp_define(f, light);
    figure_note(figure, "slope", ramp.slope);
    const Expr *black = figure_define(figure, f, "black", globe_ramp_place(f, &ramp, 0));
    const Expr *white = figure_define(figure, f, "white", globe_ramp_place(f, &ramp, 1));
    const Expr *unit = expr_constant(f, UNIT, UNIT_PX);
    add_shape(figure, "lc-ramp");
    Css *rule = drawing_rule(figure->drawing, ".lc-ramp");
    const char *angle = css_term(rule, expr_atan2(f, light.x, expr_neg(f, light.y)));
    const char *from = css_term(rule, expr_mul(f, unit, black));
    css_set(rule, "background-image",
            "linear-gradient(%s, #000 calc(50%% + %s), #fff calc(50%% + %s))", angle, from,
            css_term(rule, expr_mul(f, unit, white)));
    add_vector(figure, "l", "L", vector_constant(f, (Vec3){0}),
               (Vector){light.x, light.y, expr_number(f, 0)});
    figure_read(figure, "light", "L");
    figure_read(figure, "slope", "slope");
}
