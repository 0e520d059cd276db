#ifndef LITCUBE_CUBE_TURNTABLE_H
#define LITCUBE_CUBE_TURNTABLE_H

#include "stage/drawing.h"

/* Lights all faces of a steered drawing from one rule, and so from one set of short keyframes.
 * `normal` is each face's own, in the object's axes. */
void turntable_light(Drawing *drawing, Css *faces, Vector normal);

#endif
