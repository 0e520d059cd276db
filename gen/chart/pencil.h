/* What the makers of marks share. */
#ifndef LITCUBE_CHART_PENCIL_H
#define LITCUBE_CHART_PENCIL_H

#include "chart/chart.h"
#include "chart/mark.h"

typedef struct {
    Arena *arena;
    const Chart *chart;
    const Stage *stage;
    const Plane *plane;
    Cap cap;       /* the plane's */
    Buffer points; /* of PlanePoint: the next mark's */
    Mark **end;    /* where that goes */
} Pencil;

/* Adds a mark like this one, with the points so far, unless there are none. */
void pencil_finish(Pencil *pencil, Mark mark);

/* Adds a dot if it is this plane's to draw. */
void pencil_add_dot(Pencil *pencil, Vec3 point, double width);

double stipple_width(const Plane *plane, bool is_colored);

/* Adds dots where those marks have land, each like the uppermost mark there. */
void pencil_stipple(Pencil *pencil, const Mark *land);

/* The dots of the crowd, in the order in which they are drawn. NULL when memory has run out. */
typedef struct CrowdDot CrowdDot;
const CrowdDot *crowd_arrange(Arena *arena, const Chart *chart, const Stage *stage);
void pencil_add_crowd(Pencil *pencil, const CrowdDot *dots);

#endif
