/* Lets a reader turn a model without restyling its faces.
 *
 * The faces keep a pose that is only near the true one. They are projected onto a flat wrapper, the
 * pane, from where the eye would be for that pose, and the pane is turned the rest of the way. Two
 * projections from one eye give the same picture as one. */
#ifndef LITCUBE_MODEL_PANE_H
#define LITCUBE_MODEL_PANE_H

#include "stage/drawing.h"

typedef struct {
    Pose pose;   /* the faces', but for its yaw, which is --lc-facing */
    double step; /* the degrees by which --lc-facing jumps */
} Pane;

/* For a steered drawing. False if the eye would come too near the model, as the pane sees it. */
bool pane_plan(Drawing *drawing, Pane *pane);

/* Returns the element that is to hold the faces. */
Element *pane_draw(Drawing *drawing, const Pane *pane);

#endif
