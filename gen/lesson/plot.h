/* A live plot of the front face's brightness against the yaw, with a marker. */
#ifndef LITCUBE_LESSON_PLOT_H
#define LITCUBE_LESSON_PLOT_H

#include "lesson/figure.h"

/* For a lit cube with a slider for the yaw. `top` is the brightness at the top edge. */
void plot_draw(Figure *figure, const Expr *brightness, double top);

#endif
