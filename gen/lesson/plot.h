/* A live plot of brightness against an angle, with a marker. */
#ifndef LITCUBE_LESSON_PLOT_H
#define LITCUBE_LESSON_PLOT_H

#include "stage/drawing.h"

#define PLOT_SAMPLES 121

typedef struct {
    const char *angle_name;
    const Expr *curve[PLOT_SAMPLES];  /* at even steps from -180° to 180° */
    const Expr *degrees, *brightness; /* the marker's; neither has a unit */
    double top;                       /* the brightness at the top edge, over 1 */
} Plot;

/* At most one in a drawing. */
void plot_draw(Drawing *drawing, Element *parent, const Plot *plot);

#endif
