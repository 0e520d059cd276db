#ifndef LITCUBE_STAGE_SCROLLER_H
#define LITCUBE_STAGE_SCROLLER_H

#include "stage/drawing.h"

/* Adds the scroller to the window, and returns the element that the stage goes in. */
Element *scroller_draw(Drawing *drawing);

#endif
