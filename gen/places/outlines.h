/* Areas on the sphere, such as countries. A border that two of them share is stored once. */
#ifndef LITCUBE_PLACES_OUTLINES_H
#define LITCUBE_PLACES_OUTLINES_H

#include "base/arena.h"
#include "places/sphere.h"

#include <stdint.h>

typedef enum {
    BORDER_COAST,  /* one shape has it */
    BORDER_SHARED, /* it lies between two */
    BORDER_SEAM /* where a flat map was cut, at 180° or at a pole: fill up to it, draw no line */
} BorderKind;

typedef struct {
    Polyline line; /* of two or more points */
    BorderKind kind;
} Border;

/* A closed run of borders, each starting where the last ended. As in TopoJSON, ~i is border i
 * backwards. Seen from outside the sphere, an outer ring runs anticlockwise and a hole clockwise,
 * so either fill rule will do. */
typedef struct {
    const int32_t *borders;
    size_t border_count;
    bool is_hole;
    double area; /* in steradians */
} ShapeRing;

typedef struct {
    const char *name;       /* or "" */
    const ShapeRing *rings; /* each outer ring comes before its holes */
    size_t ring_count;      /* 0 for a country too small to have an outline */
    LatLon label;           /* well inside its largest part */
    double area;            /* in steradians, before any simplifying */
} Shape;

typedef struct {
    const Border *borders;
    size_t border_count;
    const Shape *shapes;
    size_t shape_count;
} Outlines;

/* The fewest of the points that keep the line within `tolerance` radians. Both ends stay. */
bool polyline_simplify(Arena *arena, Polyline line, double tolerance, Polyline *out, Error *error);

/* Simplifies each border once, so that no sliver opens between shapes. `out` shares the shapes. An
 * island that is smaller than the tolerance is left with fewer than three points. */
bool outlines_simplify(Arena *arena, const Outlines *outlines, double tolerance, Outlines *out,
                       Error *error);

/* Writes a ring's points, without the first again at the end, and returns how many there are. With
 * NULL it only counts them. */
size_t outlines_ring_points(const Outlines *outlines, ShapeRing ring, Vec3 *points);

#endif
