/* Lines are drawn across the part, as it looks from above its middle. Of the widest stretch that
 * each has inside it, the one whose middle is farthest from any edge wins. */
#include "places/label_point.h"

#include <stdlib.h>

enum { SCAN_LINES = 9 };

/* With x to the east and y to the north. */
typedef struct {
    Vec3 from, to;
} FlatEdge;

typedef struct {
    FlatEdge *edges;
    double *crossings;
    size_t count;
} FlatPart;

static double clearance(FlatPart part, Vec3 point) {
    double least = INFINITY;
    for (const FlatEdge *edge = part.edges; edge < part.edges + part.count; edge++)
        least = fmin(least, squared_distance_to_chord(point, edge->from, edge->to));
    return least;
}

static Vec3 middle_of_widest(FlatPart part, double y) {
    size_t count = 0;
    for (const FlatEdge *edge = part.edges; edge < part.edges + part.count; edge++)
        if ((edge->from.y < y) != (edge->to.y < y))
            part.crossings[count++] = edge->from.x + (edge->to.x - edge->from.x) *
                                                         (y - edge->from.y) /
                                                         (edge->to.y - edge->from.y);
    qsort(part.crossings, count, sizeof *part.crossings, number_compare);
    const double *widest = part.crossings;
    for (const double *each = widest; each + 1 < part.crossings + count; each += 2)
        widest = each[1] - each[0] > (widest[1] - widest[0]) * (1 + 1e-6) ? each : widest;
    return count < 2 ? part.edges->from : (Vec3){(widest[0] + widest[1]) / 2, y};
}

static Vec3 find_room(FlatPart part) {
    double low = INFINITY, high = -INFINITY, most = -1;
    for (size_t i = 0; i < part.count; i++) {
        low = fmin(low, part.edges[i].from.y);
        high = fmax(high, part.edges[i].from.y);
    }
    Vec3 best = {0};
    /* From the middle outward, and a line farther out must be clearly better. */
    for (int i = 0; i < SCAN_LINES; i++) {
        int step = i % 2 ? (i + 1) / 2 : -i / 2;
        Vec3 point = middle_of_widest(part, low + (high - low) * (0.5 + step / (SCAN_LINES + 1.0)));
        double room = clearance(part, point);
        if (room > 1.1 * most) {
            most = room;
            best = point;
        }
    }
    return best;
}

bool shape_find_label(const Outlines *outlines, Shape *shape, Error *error) {
    const ShapeRing *largest = shape->rings, *last = shape->rings + shape->ring_count;
    for (const ShapeRing *ring = largest; ring < last; ring++)
        largest = !ring->is_hole && ring->area > largest->area * (1 + 1e-6) ? ring : largest;
    const ShapeRing *end = largest;
    size_t total = 0;
    for (; end == largest || (end < last && end->is_hole); end++)
        total += outlines_ring_points(outlines, *end, NULL);
    Arena arena = {0};
    Vec3 *points = arena_alloc(&arena, total, sizeof *points), up = {0}, east = {0}, north = {0};
    FlatPart part = {arena_alloc(&arena, total, sizeof(FlatEdge)),
                     arena_alloc(&arena, total, sizeof(double))};
    bool ok = (points && part.edges && part.crossings) || FAIL_MEMORY(error);
    for (const ShapeRing *ring = largest; ok && ring < end; ring++) {
        size_t count = outlines_ring_points(outlines, *ring, points);
        for (size_t i = 0; ring == largest && i < count; i++)
            up = vec3_add(up, vec3_cross(points[(i + 1) % count], points[i]));
        up = vec3_length(up) > 1e-14 ? vec3_unit(up) : *points;
        east = sphere_point((LatLon){0, sphere_place(up).longitude + 90});
        north = vec3_cross(east, up);
        for (size_t i = 0; i < count; i++)
            points[i] = (Vec3){vec3_dot(points[i], east), vec3_dot(points[i], north)};
        for (size_t i = 0; i < count; i++)
            part.edges[part.count++] = (FlatEdge){points[i], points[(i + 1) % count]};
    }
    if (ok) {
        Vec3 found = find_room(part);
        found.z = sqrt(fmax(0, 1 - vec3_dot(found, found)));
        shape->label = sphere_place(vec3_combine(east, north, up, found));
    }
    arena_free(&arena);
    return ok;
}
