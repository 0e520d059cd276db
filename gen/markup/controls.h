#ifndef LITCUBE_MARKUP_CONTROLS_H
#define LITCUBE_MARKUP_CONTROLS_H

#include "markup/drawing.h"

/* Adds the hint, the fixed views and the pause button that the motion calls for. */
void controls_draw(Drawing *drawing);

#endif
