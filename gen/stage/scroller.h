/* The boxes that scrolling and dragging move. They leave --lc-moved-x and -y, in degrees.
 *
 *     .lc-scroller > .lc-track > .lc-odometer > .lc-lane > .lc-port > .lc-holder > .lc-gauge >
 * .lc-reading
 *
 * With zoom buttons that whole chain stands once for each zoom, one inside the other. */
#ifndef LITCUBE_STAGE_SCROLLER_H
#define LITCUBE_STAGE_SCROLLER_H

#include "stage/drawing.h"

/* Adds them to the window, and returns the element that the stage goes in. `room` is the width that
 * the stage's own is scaled to, in terms of --lc-port-x and -y. */
Element *scroller_draw(Drawing *drawing, const char *room);

#endif
