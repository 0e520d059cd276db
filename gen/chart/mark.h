/* Something that is drawn on a plane, in one colour. */
#ifndef LITCUBE_CHART_MARK_H
#define LITCUBE_CHART_MARK_H

#include "base/color.h"
#include "chart/plane.h"

typedef enum {
    MARK_LAND,    /* rings */
    MARK_STIPPLE, /* land as dots */
    MARK_BORDER,  /* lines */
    MARK_ROUTE,   /* lines; one point alone is a dot */
    MARK_SPOT     /* dots: places, and regions that are too small to see */
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    Color color;  /* transparent for the chart's colour of that kind */
    double width; /* of a line or a dot, in the plane's units */
    size_t datum; /* from 1, or 0 */
    const PlanePoint *points;
    size_t count;
    struct Mark *next; /* over it */
} Mark;

#endif
