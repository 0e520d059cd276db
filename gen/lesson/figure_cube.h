/* The lesson's cube: only as much CSS as a step's dials call for, written to be read. */
#ifndef LITCUBE_LESSON_FIGURE_CUBE_H
#define LITCUBE_LESSON_FIGURE_CUBE_H

#include "image/sides.h"
#include "lesson/figure.h"

/* The light on one face. */
typedef struct {
    Vector normal;
    Phong phong;
} FaceLight;

/* From the cube's axes to the viewer's, by the yaw, pitch and roll dials. */
Vector figure_turn(Figure *figure, Formula *f, Vector a);

/* Defines L on the root. */
Vector figure_light(Figure *figure);

/* Defines a face's normal and Phong's terms in `f`, and notes them. */
FaceLight figure_shade(Figure *figure, Formula *f, Vector light, Side side);

/* The perspective() function, and the rotate functions of the pose; a space follows each. */
const char *figure_camera(Figure *figure);
const char *figure_rotation(Figure *figure);

/* Adds one named picture to `parent`. */
void figure_add_side(Figure *figure, Element *parent, Side side);

/* Paints a side's picture, and returns a new rule for it. */
Css *figure_style_side(Figure *figure, Side side);

/* Adds six sides, and fills `rules` with theirs. The transform functions `outer` and `inner` stand
 * before and after the rotation. */
void figure_add_cube(Figure *figure, const char *outer, const char *inner, Css *rules[SIDE_COUNT]);

/* A cube with each face lit by its own terms. Returns the front's, defined on the root. */
FaceLight figure_add_lit_cube(Figure *figure, Vector light);

/* An arrow from a point on a face, which fades while that face looks away. Its label is one of N,
 * L, R and V. */
void figure_add_arrow(Figure *figure, const char *label, Vector from, Vector face_normal,
                      Vector direction, const Expr *opacity);

#endif
