#ifndef LITCUBE_CUBE_TURNTABLE_H
#define LITCUBE_CUBE_TURNTABLE_H

#include "stage/drawing.h"

/* A lamp nearby has a direction of its own from each face. */
static inline bool turntable_can_light(const Setup *setup) {
    return setup->light.distance == 0;
}

/* Lights all faces of a steered drawing from one rule, and so from one set of short keyframes.
 * `normal` is each face's own, in the object's axes. */
void turntable_light(Drawing *drawing, Css *faces, Vector normal);

#endif
