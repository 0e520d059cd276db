/* The boxes that scrolling and dragging move. They leave --lc-moved-x and -y, in degrees.
 *
 *     .lc-scroller > .lc-track > .lc-lane > .lc-port > .lc-holder > .lc-gauge > .lc-hold >
 *     .lc-reading
 *
 * With zoom buttons that whole chain stands once for each zoom, one inside the other. The last
 * .lc-reading is the stage. */
#ifndef LITCUBE_STAGE_SCROLLER_H
#define LITCUBE_STAGE_SCROLLER_H

#include "stage/drawing.h"

/* Adds them to a window, and returns the element that is to be the stage. `room` is the width
 * that the stage's own is scaled to, in terms of --lc-port-x and -y. */
Element *scroller_draw(Drawing *drawing, Element *window, const char *room);

/* A scroller that nothing drags, whose --lc-scroll-x and -y count steps from its middle. Returns
 * its track, which the caller gives a .lc-lane > .lc-port. */
Element *scroller_draw_steps(Drawing *drawing, int each_way, int px_per_step, bool has_y);

/* Tells the scroller the degrees that all inputs add up to, as the element that `selector` matches
 * knows them, so that it stops where the view does. See styles/stage/bounds.css. */
void scroller_bound(Drawing *drawing, const char *selector, const Expr *turn, const Expr *tilt);

#endif
