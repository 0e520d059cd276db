/* Dragging with a mouse. For scroller.c; styles/stage/drag.css says how it works. */
#ifndef LITCUBE_STAGE_DRAG_H
#define LITCUBE_STAGE_DRAG_H

#include "stage/drawing.h"

/* How many times more scrolling counts on a lip; see styles/stage/bounds.css. */
#define LIP_GAIN 5

/* Once. `room` is as for scroller_draw. */
void drag_style(Drawing *drawing, const char *room);

/* Adds a handle, and returns the box that knows how far it has been pulled. */
Element *drag_add(Drawing *drawing, Element *port);

#endif
