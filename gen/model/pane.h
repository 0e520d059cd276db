/* Lets a reader turn a model without restyling its faces.
 *
 * The faces keep a pose that is only near the true one. They are projected onto a flat wrapper, the
 * pane, from where the eye would be for that pose, and the pane is turned the rest of the way. Two
 * projections from one eye give the same picture as one. */
#ifndef LITCUBE_MODEL_PANE_H
#define LITCUBE_MODEL_PANE_H

#include "stage/drawing.h"

/* For a steered drawing. `held` is the faces' pose, with its band's pitch; this sets its yaw.
 * Returns the element that is to hold the faces. */
Element *pane_draw(Drawing *drawing, const Expr *held[AXIS_COUNT]);

/* Names a value that changes only in jumps, so that the faces may inherit it. A constant needs no
 * name. No rule gets keyframes for the result. */
const Expr *pane_hand_down(Drawing *drawing, const char *name, const Expr *value);

#endif
