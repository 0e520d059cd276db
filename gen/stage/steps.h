/* --motion faces: a cube steps from face to face. styles/stage/steps.css says how. */
#ifndef LITCUBE_STAGE_STEPS_H
#define LITCUBE_STAGE_STEPS_H

#include "stage/drawing.h"

/* Adds the scroller to the window, and returns the element that is to be the stage. On that it
 * leaves --lc-face-yaw and --lc-face-pitch, in degrees. */
Element *steps_draw(Drawing *drawing);

/* A button for each face, among the controls. */
void steps_add_buttons(Drawing *drawing);

#endif
