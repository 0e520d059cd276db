#ifndef LITCUBE_MARKUP_CUBE_FACES_H
#define LITCUBE_MARKUP_CUBE_FACES_H

#include "markup/drawing.h"

/* Draws a scene whose faces are a cube's, each named for its side. */
void cube_draw(Drawing *drawing);

#endif
