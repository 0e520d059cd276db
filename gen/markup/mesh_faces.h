#ifndef LITCUBE_MARKUP_MESH_FACES_H
#define LITCUBE_MARKUP_MESH_FACES_H

#include "markup/drawing.h"

/* Draws a model: an <i> for a face of one colour, and a <b> for a cell of the atlas. A face with a
 * texture is a quad that shows an upright box of it, and all share one texture. */
void mesh_draw(Drawing *drawing);

#endif
