/* Sliders and switches that set custom properties on a scene's root.
 *
 * A slider is a range input, whose thumb drives a view timeline. Where that timeline does not run,
 * a row of radio buttons takes its place. */
#ifndef LITCUBE_LESSON_PANEL_H
#define LITCUBE_LESSON_PANEL_H

#include "stage/drawing.h"

typedef struct {
    const char *name; /* "yaw" sets --lc-yaw */
    const char *label;
    double low, high;
    double step, notch; /* of the range input and of the radio buttons */
    Unit unit;
    bool is_hook; /* the drawing has registered the property already */
} Dial;

typedef struct {
    Drawing *drawing;
    Element *element, *switches, *results;
    double results_height; /* px */
    Css *rule;
    const char *names; /* of the sliders' animations, with commas */
    const char *properties;
} Panel;

/* Adds an empty panel beside the stage. */
void panel_init(Panel *panel, Drawing *drawing);

/* `start` lies on a notch. */
void panel_add_slider(Panel *panel, const Dial *dial, double start);

/* The property is 1 while the switch is on, and otherwise 0. */
void panel_add_switch(Panel *panel, const Dial *dial, bool is_on);

/* The box for a number or a plot, which stays in sight while a student types. `height` is the px
 * that the new one takes. */
Element *panel_add_result(Panel *panel, double height);

/* After the last slider. */
void panel_finish(Panel *panel);

#endif
