/* The cube's faces, posed and lit with only as much CSS as a step's dials call for. */
#ifndef LITCUBE_LESSON_FIGURE_CUBE_H
#define LITCUBE_LESSON_FIGURE_CUBE_H

#include "lesson/figure.h"

/* How many px stand for a length of 1, on the cube. */
#define NORMAL_LENGTH 82

/* The light on one face. */
typedef struct {
    Vector normal, reflection;
    Phong phong;
} FaceLight;

/* From the cube's axes to the viewer's, by the yaw, pitch and roll dials. */
Vector figure_turn(Figure *figure, Vector a);

/* From the viewer's axes to the reader's, who may be watching from above. */
Vector figure_watch(Figure *figure, Vector a);

/* The perspective() function, and the rotate functions of the pose; a space follows each. */
const char *figure_camera(Figure *figure);
const char *figure_rotation(Figure *figure);

/* Adds a face with its name on it. */
void figure_add_face(Figure *figure, Element *parent, Side side);

/* Once: sizes and paints the faces. */
void figure_dress_faces(Figure *figure);

/* Adds six faces, and fills the figure's rules for them. The transform functions `outer` stand
 * between the camera and the rotation. */
void figure_add_cube(Figure *figure, const char *outer);

/* Defines the front's N in its rule, and notes it. */
Vector figure_normal(Figure *figure);

/* Defines L on the root. */
Vector figure_light(Figure *figure);

/* Defines Phong's terms in `f`, and notes them. */
FaceLight figure_shade(Figure *figure, Formula *f, Vector normal, Vector light);

void figure_brighten(Css *rule, const Expr *brightness);

/* Lights the cube, with one rule for all faces where the scene is live. Returns the front's. */
FaceLight figure_light_cube(Figure *figure, Vector light);

/* An arrow from a point on a face, which fades while that face looks away. Its label is one of N,
 * L, R and V. */
void figure_add_arrow(Figure *figure, const char *label, Vector from, Vector face_normal,
                      Vector direction, const Expr *opacity);

#endif
