/* Pins on an object, and a panorama's hotspots: labels and links that keep to their places. */
#ifndef LITCUBE_STAGE_PINS_H
#define LITCUBE_STAGE_PINS_H

#include "stage/drawing.h"

/* After the subject has drawn its faces. */
void pins_draw(Drawing *drawing);

#endif
