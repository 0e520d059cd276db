/* A plane that touches the sphere, and shows what lies behind its cell as seen from the centre.
 * There, the shortest way between two places is a straight line. */
#ifndef LITCUBE_CHART_PLANE_H
#define LITCUBE_CHART_PLANE_H

#include "base/buffer.h"
#include "places/sphere.h"

#define MAX_CELL_EDGES 16

/* A line that is `offset` from a plane's centre, in the direction (x, y) of length 1. */
typedef struct {
    double x, y, offset;
} CellEdge;

/* Convex, and around the centre. */
typedef struct {
    CellEdge edges[MAX_CELL_EDGES];
    size_t edge_count;
} PlaneCell;

/* How far a point is inside the cell; negative outside. */
double cell_depth(const PlaneCell *cell, double x, double y);

/* How far the cell reaches from its centre, along each axis and in any direction. */
typedef struct {
    double across, down, farthest;
} CellExtent;

CellExtent cell_extent(const PlaneCell *cell);

/* In the object's axes. */
typedef struct {
    Vec3 right, down, out;
} PlaneAxes;

/* Lengths are in the plane's own units. Points are rounded to those, so they set its detail. */
typedef struct {
    PlaneAxes axes;
    PlaneCell cell;
    double radius;  /* the sphere's */
    double px;      /* one of the stage's, which sets the width of lines and dots */
    double overlap; /* how far land and lines go past the cell, so that no crack shows */
    double spacing; /* between the dots of --style dots, in radians */
    bool is_cut;    /* nothing shows past its cell, so it needs its neighbours' dots too */
    bool is_face;   /* of a cube, whose dots of land lie in a square grid */
} Plane;

/* From the plane's centre. */
typedef struct {
    float x, y;
    bool is_first; /* of a ring or a line */
} PlanePoint;

/* A part of the sphere: all that is within an angle of a point. */
typedef struct {
    Vec3 centre;
    double radius;
} Cap;

/* It holds the line, though it may not be the smallest that does. */
Cap cap_around(Polyline line);
Cap plane_cap(const Plane *plane);
bool caps_meet(Cap a, Cap b);

Vec3 plane_direction(const Plane *plane, double x, double y);

/* Whether a point is within `margin` of the cell. If so, `out` is where. */
bool plane_finds(const Plane *plane, Vec3 point, double margin, PlanePoint *out);

/* Each appends the PlanePoints of the part that the plane shows. A ring lies in one hemisphere. */
void plane_add_ring(const Plane *plane, Polyline ring, Buffer *points);
void plane_add_line(const Plane *plane, Polyline line, Buffer *points);

#endif
