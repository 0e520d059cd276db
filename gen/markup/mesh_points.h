#ifndef LITCUBE_MARKUP_MESH_POINTS_H
#define LITCUBE_MARKUP_MESH_POINTS_H

#include "markup/drawing.h"

/* Draws each face, a square of one size, as a dot that keeps facing the viewer. */
void points_draw(Drawing *drawing);

#endif
