/* The faces of a cube or a box, in space. `edges` is its width, height and depth. */
#ifndef LITCUBE_CUBE_SHAPE_H
#define LITCUBE_CUBE_SHAPE_H

#include "publish/request.h"

#define CUBE_EDGES ((Vec3){1, 1, 1})

/* The length of a side along one of its axes. */
static inline double edge_along(Vec3 axis, Vec3 edges) {
    return fabs(vec3_dot(axis, edges));
}

static inline double side_aspect(Side side, Vec3 edges) {
    return edge_along(SIDES[side].right, edges) / edge_along(SIDES[side].down, edges);
}

/* A side with no paint, named for itself. */
Face shape_face(Side side, Vec3 edges);

/* The same, seen from within the box. */
Face shape_inner_face(Side side, Vec3 edges);

/* Sizes a settled setup for a box whose longest edge is 1, and lets its top and bottom be seen. */
bool shape_fit(Setup *setup, Vec3 edges, Report *report, Error *error);

/* Makes the pins, each where its direction from the centre meets a face. */
bool shape_add_pins(Scene *scene, Vec3 edges, Error *error);

bool shape_cast_shadow(Scene *scene, Vec3 edges, Encoding encoding, Error *error);

/* Where nothing can turn the box, the faces that look away are dead weight. */
void shape_drop_hidden_faces(Scene *scene);

#endif
