#include "chart/plane.h"

double cell_depth(const PlaneCell *cell, double x, double y) {
    double depth = HUGE_VAL;
    for (const CellEdge *edge = cell->edges; edge < cell->edges + cell->edge_count; edge++)
        depth = fmin(depth, edge->offset - edge->x * x - edge->y * y);
    return depth;
}

CellExtent cell_extent(const PlaneCell *cell) {
    CellExtent extent = {0};
    const CellEdge *end = cell->edges + cell->edge_count;
    for (const CellEdge *a = cell->edges; a < end; a++)
        for (const CellEdge *b = a + 1; b < end; b++) {
            double sine = a->x * b->y - a->y * b->x;
            if (fabs(sine) < 1e-6)
                continue;
            double x = (a->offset * b->y - b->offset * a->y) / sine;
            double y = (b->offset * a->x - a->offset * b->x) / sine;
            if (cell_depth(cell, x, y) >= -1e-6)
                extent = (CellExtent){fmax(extent.across, fabs(x)), fmax(extent.down, fabs(y)),
                                      fmax(extent.farthest, hypot(x, y))};
        }
    return extent;
}

Cap cap_around(Polyline line) {
    Vec3 sum = {0};
    for (size_t i = 0; i < line.count; i++)
        sum = vec3_add(sum, line.points[i]);
    Vec3 centre = vec3_unit(sum);
    double least = 1;
    for (size_t i = 0; i < line.count; i++)
        least = fmin(least, vec3_dot(centre, line.points[i]));
    /* The way between two points of a cap that is wider than a hemisphere can leave it. */
    return (Cap){centre, least > 0 ? acos(least) : PI};
}

Cap plane_cap(const Plane *plane) {
    double reach = cell_extent(&plane->cell).farthest + 2 * plane->overlap;
    return (Cap){plane->axes.out, atan(reach / plane->radius)};
}

bool caps_meet(Cap a, Cap b) {
    double reach = a.radius + b.radius;
    return reach >= PI || vec3_dot(a.centre, b.centre) >= cos(reach);
}

Vec3 plane_direction(const Plane *plane, double x, double y) {
    const PlaneAxes *axes = &plane->axes;
    return vec3_unit(vec3_combine(axes->right, axes->down, axes->out, (Vec3){x, y, plane->radius}));
}

/* In the plane's axes, and scaled so that x / z and y / z are in its units. */
static Vec3 seen_from(const Plane *plane, Vec3 point) {
    const PlaneAxes *axes = &plane->axes;
    return (Vec3){plane->radius * vec3_dot(point, axes->right),
                  plane->radius * vec3_dot(point, axes->down), vec3_dot(point, axes->out)};
}

bool plane_finds(const Plane *plane, Vec3 point, double margin, PlanePoint *out) {
    Vec3 at = seen_from(plane, point);
    if (at.z <= 0 || cell_depth(&plane->cell, at.x / at.z, at.y / at.z) < -margin - 1e-6)
        return false;
    *out = (PlanePoint){(float)round(at.x / at.z), (float)round(at.y / at.z), true};
    return true;
}

static double inside_by(const Plane *plane, const CellEdge *edge, Vec3 at) {
    return (edge->offset + plane->overlap) * at.z - edge->x * at.x - edge->y * at.y;
}

static Vec3 part_way(Vec3 from, Vec3 to, double share) {
    return vec3_add(from, vec3_scale(vec3_sub(to, from), share));
}

/* `start` is the length that `points` had before this ring or line. */
static void add_point(Buffer *points, size_t start, Vec3 at, double steps) {
    PlanePoint point = {(float)(round(steps * at.x / at.z) / steps),
                        (float)(round(steps * at.y / at.z) / steps), points->length == start};
    const PlanePoint *last = point.is_first ? NULL : (PlanePoint *)(points->data + points->length);
    if (!last || last[-1].x != point.x || last[-1].y != point.y)
        buffer_append(points, &point, sizeof point);
}

/* One step of Sutherland and Hodgman's clipping, on Buffers of Vec3. */
static void cut_ring(const Plane *plane, const CellEdge *edge, const Buffer *ring, Buffer *out) {
    const Vec3 *points = (const Vec3 *)ring->data;
    size_t count = ring->length / sizeof *points;
    buffer_truncate(out, 0);
    for (size_t i = 0; i < count; i++) {
        Vec3 from = points[i > 0 ? i - 1 : count - 1], to = points[i];
        double before = inside_by(plane, edge, from), after = inside_by(plane, edge, to);
        if ((before > 0) != (after > 0)) {
            Vec3 crossing = part_way(from, to, before / (before - after));
            buffer_append(out, &crossing, sizeof crossing);
        }
        if (after > 0)
            buffer_append(out, &to, sizeof to);
    }
}

void plane_add_ring(const Plane *plane, Polyline ring, Buffer *points) {
    Buffer turns[2] = {{0}};
    for (size_t i = 0; i < ring.count; i++) {
        Vec3 at = seen_from(plane, ring.points[i]);
        buffer_append(&turns[0], &at, sizeof at);
    }
    size_t edges = plane->cell.edge_count, start = points->length;
    for (size_t i = 0; i < edges; i++)
        cut_ring(plane, &plane->cell.edges[i], &turns[i % 2], &turns[1 - i % 2]);
    const Vec3 *kept = (const Vec3 *)turns[edges % 2].data;
    for (size_t i = 0; i < turns[edges % 2].length / sizeof *kept; i++) {
        Vec3 at = kept[i];
        if (at.z < 1e-9)
            continue;
        /* A ring may run there and back along the cut, which rounding would open into a sliver. */
        bool is_cut = cell_depth(&plane->cell, at.x / at.z, at.y / at.z) < 1e-3 - plane->overlap;
        add_point(points, start, at, is_cut ? 10 : 1);
    }
    if (points->length - start < 3 * sizeof(PlanePoint))
        buffer_truncate(points, start);
    points->failed |= turns[0].failed || turns[1].failed;
    buffer_free(&turns[0]);
    buffer_free(&turns[1]);
}

void plane_add_line(const Plane *plane, Polyline line, Buffer *points) {
    const PlaneCell *cell = &plane->cell;
    size_t start = points->length;
    for (size_t i = 1; i < line.count; i++) {
        Vec3 from = seen_from(plane, line.points[i - 1]), to = seen_from(plane, line.points[i]);
        double enters = 0, leaves = 1;
        for (size_t e = 0; e < cell->edge_count && enters < leaves; e++) {
            double before = inside_by(plane, &cell->edges[e], from);
            double after = inside_by(plane, &cell->edges[e], to);
            if (before < 0)
                enters = after < 0 ? 1 : fmax(enters, before / (before - after));
            else if (after < 0)
                leaves = fmin(leaves, before / (before - after));
        }
        if (enters >= leaves)
            continue;
        if (enters > 0)
            start = points->length;
        add_point(points, start, part_way(from, to, enters), enters > 0 ? 10 : 1);
        add_point(points, start, part_way(from, to, leaves), leaves < 1 ? 10 : 1);
    }
}
