#ifndef LITCUBE_MARKUP_SCROLLER_H
#define LITCUBE_MARKUP_SCROLLER_H

#include "markup/drawing.h"

/* Adds the scroller to the window, and returns the element that the stage goes in. */
Element *scroller_draw(Drawing *drawing);

#endif
