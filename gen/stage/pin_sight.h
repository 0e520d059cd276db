/* When a pin and its label can be seen. For pins.c. */
#ifndef LITCUBE_STAGE_PIN_SIGHT_H
#define LITCUBE_STAGE_PIN_SIGHT_H

#include "stage/drawing.h"

/* The properties that each pin's own rule has: its normal or, from inside, its direction. */
extern const char *const PIN_NORMAL[3];
/* The cosine between that normal and the way to the eye, as the pin crosses the horizon. */
#define PIN_HORIZON "--lc-horizon"

void pins_hide_by_normal(Drawing *drawing);

/* For one pin, whose link `selector` matches. */
void pin_hide_by_arcs(Drawing *drawing, const Pin *pin, const char *selector);

/* From inside: undoes the perspective's scaling, and keeps the labels on the stage. */
void pins_fit_inside(Drawing *drawing);

#endif
