#ifndef LITCUBE_STAGE_CONTROLS_H
#define LITCUBE_STAGE_CONTROLS_H

#include "stage/drawing.h"

/* Adds the hint and the buttons that the motion calls for. */
void controls_draw(Drawing *drawing);

/* Adds an empty row of radio buttons to a drawing that has controls. `name` is its one class. */
Element *controls_add_group(Drawing *drawing, const char *name, const char *label);

/* Adds a button, and returns a selector that matches the frame while it is chosen. At the start
 * the first one is. */
const char *controls_add_choice(Drawing *drawing, Element *group, const char *text);

#endif
