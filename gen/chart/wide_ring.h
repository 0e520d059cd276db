/* Rings that no hemisphere holds, such as an ocean's or the tropics'. */
#ifndef LITCUBE_CHART_WIDE_RING_H
#define LITCUBE_CHART_WIDE_RING_H

#include "chart/plane.h"

/* As plane_add_ring. Seen from outside, a hole runs clockwise and any other ring anticlockwise. */
void plane_add_wide_ring(const Plane *plane, Polyline ring, bool is_hole, Buffer *points);

#endif
