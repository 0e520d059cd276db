#include "lesson/figure_cube.h"

#include "cube/cube.h"
#include "formula/optics.h"

#include <ctype.h>

#define GHOST_OPACITY 0.5

static Vector rotated(Formula *f, Vector a, Axis axis, const Expr *angle) {
    return vector_rotate(f, a, axis, expr_sin(f, angle), expr_cos(f, angle));
}

static Vector before_roll(const Figure *figure, Vector a) {
    Formula *f = figure->f;
    return rotated(f, rotated(f, a, AXIS_Y, figure->dials[DIAL_YAW]), AXIS_X,
                   figure->dials[DIAL_PITCH]);
}

Vector figure_turn(Figure *figure, Vector a) {
    return rotated(figure->f, before_roll(figure, a), AXIS_Z, figure->dials[DIAL_ROLL]);
}

Vector figure_watch(Figure *figure, Vector a) {
    return rotated(figure->f, a, AXIS_X, expr_neg(figure->f, figure->dials[DIAL_LOOK]));
}

/* Nothing for a turn of zero. */
static const char *turn_text(Figure *figure, Axis axis, const Expr *angle) {
    if (expr_is_zero(angle))
        return "";
    return arena_format(figure->f->arena, "%s(%s) ", axis_function_name(axis),
                        css_term(figure->root, angle));
}

const char *figure_camera(Figure *figure) {
    const char *distance = figure_pixels(figure->root, figure->dials[DIAL_PERSPECTIVE]);
    return arena_format(figure->f->arena, "perspective(%s) %s", distance,
                        turn_text(figure, AXIS_X, expr_neg(figure->f, figure->dials[DIAL_LOOK])));
}

const char *figure_rotation(Figure *figure) {
    const char *roll = turn_text(figure, AXIS_Z, figure->dials[DIAL_ROLL]);
    const char *pitch = turn_text(figure, AXIS_X, figure->dials[DIAL_PITCH]);
    const char *yaw = turn_text(figure, AXIS_Y, figure->dials[DIAL_YAW]);
    return arena_format(figure->f->arena, "%s%s%s", roll, pitch, yaw);
}

void figure_add_face(Figure *figure, Element *parent, Side side) {
    const Face *face = &figure->drawing->scene->faces[side];
    Element *element = cube_add_face(parent, face);
    element->is_compact = true;
    element_add_text(element_add(element, "span", "lc-tag"), face->name);
}

void figure_dress_faces(Figure *figure) {
    cube_size_faces(figure->drawing);
    css_include(&figure->drawing->sheet, "lesson/cube");
    cube_paint_faces(figure->drawing);
}

static Vector as_watched(Figure *figure, Side side) {
    return figure_watch(figure,
                        figure_turn(figure, vector_constant(figure->f, SIDES[side].normal)));
}

void figure_add_cube(Figure *figure, const char *outer) {
    Drawing *drawing = figure->drawing;
    const char *camera = figure_camera(figure), *rotation = figure_rotation(figure);
    figure->all_faces = drawing_rule(drawing, ".lc-face");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        figure_add_face(figure, drawing->body, side);
        figure->faces[side] = drawing_rule(drawing, ".lc-%s", SIDES[side].name);
        css_set(figure->faces[side], "transform", "%s%s%s%s", camera, outer, rotation,
                cube_face_placement(&drawing->arena, SIDES[side].normal,
                                    drawing->scene->setup.stage.size / 2));
    }
    figure_dress_faces(figure);
    Basis pose = {as_watched(figure, SIDE_RIGHT), as_watched(figure, SIDE_BOTTOM),
                  as_watched(figure, SIDE_FRONT)};
    cube_hide_backs(drawing, drawing_rule(drawing, "@media print"), pose,
                    figure->dials[DIAL_PERSPECTIVE]);
}

Vector figure_normal(Figure *figure) {
    Formula *f = &figure->faces[SIDE_FRONT]->formula;
    Vector normal = before_roll(figure, vector_constant(f, SIDES[SIDE_FRONT].normal));
    if (!expr_is_constant(figure->dials[DIAL_ROLL]))
        normal = figure_define_vector(figure, f, "m", normal);
    return figure_spell_vector(figure, f, "n",
                               rotated(f, normal, AXIS_Z, figure->dials[DIAL_ROLL]));
}

Vector figure_light(Figure *figure) {
    return figure_spell_vector(
        figure, figure->f, "light",
        light_direction(figure->f, figure->dials[DIAL_AZIMUTH], figure->dials[DIAL_ELEVATION]));
}

static Cosines cosines_of(Formula *f, Vector normal, Vector light) {
    return (Cosines){vector_dot(f, normal, light), normal.z, light.z};
}

/* The model in one piece, and without the switches. */
static void note_whole_model(Figure *figure, Vector normal, Vector light) {
    const Expr *const *dials = figure->dials;
    Formula f = {.arena = figure->f->arena};
    Material material = {dials[DIAL_AMBIENT], dials[DIAL_DIFFUSE], dials[DIAL_SPECULAR],
                         dials[DIAL_SHININESS], SPECULAR_PHONG};
    Phong phong = phong_define(&f, &material, cosines_of(&f, normal, light));
    figure_note(figure, "phong", expr_add(&f, unnamed(phong.matte), unnamed(phong.shine)));
}

FaceLight figure_shade(Figure *figure, Formula *f, Vector normal, Vector light) {
    const Expr *const *dials = figure->dials;
    Material material = {expr_mul(f, dials[DIAL_USE_AMBIENT], dials[DIAL_AMBIENT]),
                         expr_mul(f, dials[DIAL_USE_DIFFUSE], dials[DIAL_DIFFUSE]),
                         expr_mul(f, dials[DIAL_USE_SPECULAR], dials[DIAL_SPECULAR]),
                         dials[DIAL_SHININESS], SPECULAR_PHONG};
    Phong phong = phong_define(f, &material, cosines_of(f, normal, light));
    Vector reflection = figure_define_vector(figure, f, "reflection",
                                             reflection_of(f, light, normal, phong.n_dot_l));
    /* The cube has no need of R itself. Here it is drawn, and an edit to it must reach the light.
     */
    if (phong.alignment->definition)
        phong.alignment->definition->value = reflection.z;
    figure_note(figure, "n-dot-l", phong.n_dot_l);
    figure_note(figure, "r-dot-v", phong.alignment);
    figure_note(figure, "matte", phong.matte);
    figure_note(figure, "shine", phong.shine);
    note_whole_model(figure, normal, light);
    phong.brightness =
        figure_define(figure, f, "brightness",
                      expr_is_zero(phong.shine) ? unnamed(phong.matte) : phong.brightness);
    return (FaceLight){normal, reflection, phong};
}

void figure_brighten(Css *rule, const Expr *brightness) {
    css_set(rule, "filter", "brightness(%s)", css_term(rule, brightness));
}

FaceLight figure_light_cube(Figure *figure, Vector light) {
    for (Side side = SIDE_FRONT + 1; side < SIDE_COUNT; side++) {
        Css *rule = figure->faces[side];
        Vector normal = figure_turn(figure, vector_constant(figure->f, SIDES[side].normal));
        if (figure->is_still)
            figure_brighten(rule,
                            figure_shade(figure, &rule->formula, normal, light).phong.brightness);
        else
            cube_give_normal(rule, normal);
    }
    Css *rule = figure->is_still ? figure->faces[SIDE_FRONT] : figure->all_faces;
    FaceLight front = figure_shade(figure, &rule->formula, figure_normal(figure), light);
    figure_brighten(rule, front.phong.brightness);
    return front;
}

void figure_add_arrow(Figure *figure, const char *label, Vector from, Vector face_normal,
                      Vector direction, const Expr *opacity) {
    Formula *f = figure->f;
    const char *ink = arena_format(f->arena, "%c", tolower(*label));
    Arrow arrow = {
        ink,          ink, label, figure_watch(figure, from), figure_watch(figure, direction),
        NORMAL_LENGTH};
    /* Judged from across the cube, so that a face seen edge on keeps its arrows. */
    Vector across = vector_scale(f, expr_number(f, -1), arrow.from);
    const Expr *is_seen =
        faces_eye(f, figure->dials[DIAL_PERSPECTIVE], across, figure_watch(figure, face_normal));
    arrow.opacity = expr_at_least(f, GHOST_OPACITY, is_seen);
    if (opacity)
        arrow.opacity = expr_mul(f, opacity, arrow.opacity);
    figure_draw_arrow(figure, &arrow);
}
