/* Connects time and scrolling to the pose. For drawing.c. */
#ifndef LITCUBE_MARKUP_MOTION_H
#define LITCUBE_MARKUP_MOTION_H

#include "markup/drawing.h"

/* Sets the drawing's rig and lamp, and adds the animations that its drive needs. */
void motion_draw(Drawing *drawing);

/* Prints the sheet's terms as calc() or as keyframes. */
void motion_resolve(Drawing *drawing);

/* The pose's rotate functions from place `from` in its order up to `to`. */
const char *motion_rotations(Drawing *drawing, size_t from, size_t to);

#endif
