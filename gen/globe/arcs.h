/* Routes that are raised above the ground, with a pulse that runs along them. */
#ifndef LITCUBE_GLOBE_ARCS_H
#define LITCUBE_GLOBE_ARCS_H

#include "globe/ball.h"

/* Each is several layers that the browser must move. */
#define MAX_ARCS 120

/* Between pulses an arc is faint, so it is wider than a route on the ground. */
#define ARC_BOLDNESS 1.3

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

void arcs_draw(Drawing *drawing);

#endif
