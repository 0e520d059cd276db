/* Routes that are raised above the ground, with a pulse that runs along them. */
#ifndef LITCUBE_GLOBE_ARCS_H
#define LITCUBE_GLOBE_ARCS_H

#include "globe/ball.h"

/* Each is several layers that the browser must move. */
#define MAX_ARCS 120

typedef struct {
    Vec3 from, to; /* of length 1 */
    Vec3 onward;   /* square to `from`, toward `to` */
    double angle;
} Arc;

/* The legs of the routes that are not tracks. It fills in up to MAX_ARCS, and counts them all. */
size_t arcs_list(const Places *places, Arc *arcs);

/* The top of the highest, in radii above the ground. */
double arcs_rise(const Arc *arcs, size_t count);

/* In px from the centre, at a share of the way from 0 to 1. */
Vec3 arc_point(const Arc *arc, const Ball *ball, const Setup *setup, double share);

/* In px of the stage. */
double arc_width(const Chart *chart, const Stage *stage);

/* An arc is a chain of ribbons. Seen from its side a ribbon has no width, so past the outline a
 * flat curve stands in. Those lie behind the globe, or else are masked. */
void arcs_draw_ribbons(Drawing *drawing);
void arcs_draw_curves(Drawing *drawing, bool is_masked);

#endif
