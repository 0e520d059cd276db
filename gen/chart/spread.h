/* Where on the sphere the places lie, so that a scene can open on them. */
#ifndef LITCUBE_CHART_SPREAD_H
#define LITCUBE_CHART_SPREAD_H

#include "chart/chart.h"

/* Start with {0}. */
typedef struct {
    Buffer points;    /* of Vec3 */
    LatLon middle;    /* if there are any */
    bool is_regional; /* they can all be seen at once */
} Spread;

bool spread_measure(Spread *spread, const Chart *chart, const Setup *setup, Error *error);
void spread_free(Spread *spread);

size_t spread_count(const Spread *spread);

/* The box around the points as they are seen in a pose, on a globe of radius 1. */
typedef struct {
    double left, top, right, bottom, least_z;
} SeenBox;

/* `eye` is its distance, in radii. */
SeenBox spread_seen(const Spread *spread, const Pose *pose, double eye);

#endif
