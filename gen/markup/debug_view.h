#ifndef LITCUBE_MARKUP_DEBUG_VIEW_H
#define LITCUBE_MARKUP_DEBUG_VIEW_H

#include "markup/drawing.h"

/* cube_draw, with a name and the arrows N, L, R and V on each face, and a table of their terms. */
void cube_draw_debug(Drawing *drawing);

#endif
