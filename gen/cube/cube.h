/* A cube, plain or lit like a planet, and a box. */
#ifndef LITCUBE_CUBE_CUBE_H
#define LITCUBE_CUBE_CUBE_H

#include "cube/globe_ramp.h"
#include "cube/source.h"
#include "options/command.h"
#include "publish/subject.h"

/* Reads the request's faces, or the built-in earth, and fills in the words that it lacks. */
bool cube_load(Cube *cube, const CubeOptions *options, Request *request, Report *report,
               Error *error);
void cube_free(Cube *cube);

extern const Command cube_command, box_command;

/* A Subject's make_scene, for a Cube. */
bool cube_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error);

/* Draws a scene of named rectangles that look along the axes, in their order. */
void cube_draw(Drawing *drawing);

/* The pieces of cube_draw, for a subject that poses and lights plain faces itself. */

/* Gives every .lc-face its size. */
void cube_size_faces(Drawing *drawing);

/* Adds a face's element, with the classes lc-face and lc-NAME. */
Element *cube_add_face(Element *parent, const Face *face);

/* The rotation from the front to this side or, with a `way` of -1, back. */
const char *cube_face_turn(Arena *arena, Vec3 normal, double way);

/* The transform functions that take a face from the cube's centre to its side. */
const char *cube_face_placement(Arena *arena, Vec3 normal, double distance);

/* Sets a face's N, which the rule for all faces reads as --lc-n-x, --lc-n-y and --lc-n-z. */
void cube_give_normal(Css *rule, Vector normal);

/* Gives plain faces their pictures. One that they share is written once. */
void cube_paint_faces(Drawing *drawing);

/* Chromium prints the faces that look away, too. This hides them, in the @media rule `print`. */
void cube_hide_backs(Drawing *drawing, Css *print, Basis pose, const Expr *perspective);

/* cube_draw, with a name and the arrows N, L, R and V on each face, and a table of their terms. */
void cube_draw_debug(Drawing *drawing);

/* Appends a table of the light at the centre of each of a cube's faces, in the starting pose. */
void explain_cube(Buffer *out, const Setup *setup);

/* Paints the starting pose's light into new textures, which take the place of all of each face's
 * layers. For faces that show the whole of their texture. */
bool prelight_faces(Scene *scene, Error *error);

#endif
