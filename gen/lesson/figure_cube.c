#include "lesson/figure_cube.h"

#include "base/number.h"
#include "cube/cube.h"
#include "diagram/arrow.h"
#include "formula/optics.h"

#include <ctype.h>

#define ARROW_LENGTH 90
#define GHOST_OPACITY 0.5

static Vector rotated(Formula *f, Vector a, Axis axis, const Expr *angle) {
    return vector_rotate(f, a, axis, expr_sin(f, angle), expr_cos(f, angle));
}

Vector figure_turn(Figure *figure, Formula *f, Vector a) {
    const Expr *const *dials = figure->dials;
    a = rotated(f, rotated(f, a, AXIS_Y, dials[DIAL_YAW]), AXIS_X, dials[DIAL_PITCH]);
    if (!expr_is_constant(dials[DIAL_ROLL]))
        a = figure_define_vector(figure, f, "m", a);
    return rotated(f, a, AXIS_Z, dials[DIAL_ROLL]);
}

Vector figure_light(Figure *figure) {
    return figure_spell_vector(
        figure, figure->f, "light",
        light_direction(figure->f, figure->dials[DIAL_AZIMUTH], figure->dials[DIAL_ELEVATION]));
}

FaceLight figure_shade(Figure *figure, Formula *f, Vector light, Side side) {
    const Expr *const *dials = figure->dials;
    Material material = {expr_mul(f, dials[DIAL_USE_AMBIENT], dials[DIAL_AMBIENT]),
                         expr_mul(f, dials[DIAL_USE_DIFFUSE], dials[DIAL_DIFFUSE]),
                         expr_mul(f, dials[DIAL_USE_SPECULAR], dials[DIAL_SPECULAR]),
                         dials[DIAL_SHININESS], SPECULAR_PHONG};
    Vector normal = figure_spell_vector(
        figure, f, "normal", figure_turn(figure, f, vector_constant(f, SIDES[side].normal)));
    Phong phong =
        phong_define(f, &material, (Cosines){vector_dot(f, normal, light), normal.z, light.z});
    figure_note(figure, "n-dot-l", phong.n_dot_l);
    figure_note(figure, "r-dot-v", phong.alignment);
    figure_note(figure, "matte", phong.matte);
    figure_note(figure, "shine", phong.shine);
    figure_note(figure, "brightness", phong.brightness);
    return (FaceLight){normal, phong};
}

/* Nothing for a turn of zero. */
static const char *turn_text(Figure *figure, Axis axis, const Expr *angle) {
    if (expr_is_constant(angle) && angle->value == 0)
        return "";
    return arena_format(figure->f->arena, "%s(%s) ", axis_function_name(axis),
                        css_term(figure->drawing->body_rule, angle));
}

const char *figure_camera(Figure *figure) {
    return arena_format(figure->f->arena, "perspective(%s) %s",
                        figure_pixels(figure->drawing->body_rule, figure->dials[DIAL_PERSPECTIVE]),
                        turn_text(figure, AXIS_X, expr_neg(figure->f, figure->dials[DIAL_LOOK])));
}

const char *figure_rotation(Figure *figure) {
    const char *roll = turn_text(figure, AXIS_Z, figure->dials[DIAL_ROLL]);
    const char *pitch = turn_text(figure, AXIS_X, figure->dials[DIAL_PITCH]);
    const char *yaw = turn_text(figure, AXIS_Y, figure->dials[DIAL_YAW]);
    return arena_format(figure->f->arena, "%s%s%s", roll, pitch, yaw);
}

void figure_add_side(Figure *figure, Element *parent, Side side) {
    const char *name = SIDES[side].name;
    Element *element =
        element_add(parent, "div", arena_format(figure->f->arena, "lc-side lc-%s", name));
    element->is_compact = true;
    element_add_text(element_add(element, "span", "lc-tag"), name);
}

Css *figure_style_side(Figure *figure, Side side) {
    Drawing *drawing = figure->drawing;
    css_set(drawing_rule(drawing, ".lc-%s", SIDES[side].name), "background-image", "%s",
            drawing_url(drawing, drawing->scene->faces[side].texture));
    return drawing_rule(drawing, ".lc-%s", SIDES[side].name);
}

/* Chromium prints back faces too, so on paper they go behind the others. */
static void sort_for_print(Figure *figure, Css *print, Side side) {
    Css *rule = css_rule(print, ".lc-%s", SIDES[side].name);
    Formula *f = &rule->formula;
    Figure unheard = *figure; /* keeps its notes from the text */
    Vector normal = figure_turn(&unheard, f, vector_constant(f, SIDES[side].normal));
    normal = rotated(f, normal, AXIS_X, expr_neg(f, figure->dials[DIAL_LOOK]));
    const Expr *half = expr_number(f, figure->drawing->scene->setup.stage.size / 2);
    const Expr *is_seen = expr_is_positive(
        f, expr_sub(f, expr_mul(f, figure->dials[DIAL_PERSPECTIVE], normal.z), half));
    css_set(rule, "z-index", "%s",
            css_term(rule, expr_sub(f, expr_scale(f, 2, is_seen), expr_number(f, 2))));
}

void figure_add_cube(Figure *figure, const char *outer, const char *inner, Css *rules[SIDE_COUNT]) {
    const char *camera = figure_camera(figure), *rotation = figure_rotation(figure);
    css_comment(&figure->drawing->sheet.root, "The six faces. Start here to edit the step.");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        figure_add_side(figure, figure->drawing->body, side);
        rules[side] = figure_style_side(figure, side);
        css_set(rules[side], "transform", "%s%s%s%s%s", camera, outer, rotation, inner,
                cube_face_placement(figure->f->arena, SIDES[side].normal,
                                    figure->drawing->scene->setup.stage.size / 2));
    }
    Css *print = drawing_rule(figure->drawing, "@media print");
    for (Side side = 0; side < SIDE_COUNT; side++)
        sort_for_print(figure, print, side);
}

FaceLight figure_add_lit_cube(Figure *figure, Vector light) {
    Css *rules[SIDE_COUNT];
    figure_add_cube(figure, "", "", rules);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        FaceLight shade = figure_shade(figure, &rules[side]->formula, light, side);
        css_set(rules[side], "filter", "brightness(%s)",
                css_term(rules[side], shade.phong.brightness));
    }
    return figure_shade(figure, figure->f, light, SIDE_FRONT);
}

void figure_add_arrow(Figure *figure, const char *label, Vector from, Vector face_normal,
                      Vector direction, const Expr *opacity) {
    Formula *f = figure->f;
    const Expr *look = expr_neg(f, figure->dials[DIAL_LOOK]);
    const char *ink = arena_format(f->arena, "%c", tolower(*label));
    Arrow arrow = {.name = ink,
                   .ink = ink,
                   .label = label,
                   .from = rotated(f, from, AXIS_X, look),
                   .direction = rotated(f, direction, AXIS_X, look),
                   .length = ARROW_LENGTH,
                   .perspective = figure->dials[DIAL_PERSPECTIVE]};
    /* Judged from across the cube, so that a face seen edge on keeps its arrows. */
    Vector across = vector_scale(f, expr_number(f, -1), arrow.from);
    const Expr *is_seen =
        faces_eye(f, arrow.perspective, across, rotated(f, face_normal, AXIS_X, look));
    arrow.opacity = expr_at_least(f, GHOST_OPACITY, is_seen);
    if (opacity)
        arrow.opacity = expr_mul(f, opacity, arrow.opacity);
    arrow_draw(figure->drawing, figure->drawing->body, &arrow);
}
