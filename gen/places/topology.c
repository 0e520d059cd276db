#include "places/topology.h"

/* Corners that agree to a centimetre are one. */
#define STEPS_A_DEGREE 1e7

/* An edge is straight on a flat map. In pieces of this many degrees, it is on the sphere too. */
#define LONGEST_EDGE 1.0

#define NO_CORNER UINT32_MAX

typedef struct {
    Vec3 point;
    LatLon place;
    uint32_t before, after; /* its neighbours in the first ring that had it */
    bool ends_border;
} MapCorner;

typedef struct {
    size_t row, first, count; /* in `walk` */
    bool is_hole;
    double area;
} CornerRing;

typedef struct {
    Arena *arena;
    Buffer corners; /* of MapCorner */
    Buffer walk;    /* of uint32_t: the corners of each ring */
    Buffer rings;   /* of CornerRing */
    Buffer borders; /* of Border */
    KeyMap corner_at, border_from;
} BorderFinder;

static MapCorner *corners_of(const BorderFinder *finder) {
    return (MapCorner *)finder->corners.data;
}

static uint32_t *walk_of(const BorderFinder *finder, const CornerRing *ring) {
    return (uint32_t *)finder->walk.data + ring->first;
}

static bool has_failed(const BorderFinder *finder) {
    return finder->corners.failed || finder->walk.failed || finder->rings.failed ||
           finder->borders.failed || finder->corner_at.failed || finder->border_from.failed ||
           finder->arena->failed;
}

static double short_way(double degrees) {
    return fabs(degrees) <= 180 ? degrees : remainder(degrees, 360);
}

static bool is_on_cut(LatLon place) {
    return fabs(place.longitude) > 179.999;
}

static bool is_seam(LatLon a, LatLon b) {
    return (is_on_cut(a) && is_on_cut(b)) || fmin(fabs(a.latitude), fabs(b.latitude)) > 89.99;
}

static void add_corner(BorderFinder *finder, CornerRing *ring, LatLon place) {
    place.longitude = short_way(place.longitude);
    uint64_t north = (uint64_t)rint((place.latitude + 90) * STEPS_A_DEGREE);
    uint64_t east = (uint64_t)rint((place.longitude + 180) * STEPS_A_DEGREE);
    size_t count = finder->corners.length / sizeof(MapCorner);
    uint32_t corner = (uint32_t)key_map_add(&finder->corner_at, north << 32 | east, count);
    if (corner == count)
        buffer_append(&finder->corners, &(MapCorner){sphere_point(place), place, NO_CORNER},
                      sizeof(MapCorner));
    if (has_failed(finder) || (ring->count > 0 && walk_of(finder, ring)[ring->count - 1] == corner))
        return;
    buffer_append(&finder->walk, &corner, sizeof corner);
    ring->count++;
}

/* Neighbours walk an edge from opposite ends, and must come to the same corners. */
static void add_edge(BorderFinder *finder, CornerRing *ring, LatLon from, LatLon to, double east) {
    double north = to.latitude - from.latitude;
    int pieces = (int)ceil(fmax(fabs(east), fabs(north)) / LONGEST_EDGE);
    bool is_backward = north < 0 || (north == 0 && east < 0);
    LatLon start = is_backward ? to : from;
    add_corner(finder, ring, from);
    for (int i = 1; i < pieces; i++) {
        double share = (is_backward ? i - pieces : i) / (double)pieces;
        add_corner(finder, ring,
                   (LatLon){start.latitude + share * north, start.longitude + share * east});
    }
}

/* What lies to the left, in steradians; or less than 0, what lies to the right. */
static double signed_area(const BorderFinder *finder, const CornerRing *ring) {
    const uint32_t *walk = walk_of(finder, ring);
    double area = 0;
    for (size_t i = 0, last = ring->count - 1; i < ring->count; last = i++) {
        const MapCorner *a = &corners_of(finder)[walk[last]], *b = &corners_of(finder)[walk[i]];
        area += radians(short_way(b->place.longitude - a->place.longitude)) *
                (1 + (a->point.y + b->point.y) / 2);
    }
    return remainder(area, 4 * PI);
}

static void reverse(uint32_t *walk, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        uint32_t other = walk[count - 1 - i];
        walk[count - 1 - i] = walk[i];
        walk[i] = other;
    }
}

/* Returns whether it has corners enough to be a ring. */
static bool add_ring(BorderFinder *finder, const Geometry *part, const LatLon *points) {
    CornerRing ring = {part->row, finder->walk.length / sizeof(uint32_t), 0,
                       part->kind == GEOMETRY_HOLE};
    size_t count = part->count;
    count -= count > 1 && points[0].latitude == points[count - 1].latitude &&
             points[0].longitude == points[count - 1].longitude;
    for (size_t i = 0; i < count && finder->walk.length <= MAX_FEATURE_POINTS * sizeof(uint32_t);
         i++) {
        LatLon from = points[i], to = points[(i + 1) % count];
        double east = to.longitude - from.longitude;
        /* From 180° to -180° is no way at all, but for the side of a box as wide as the map. */
        bool spans_map = fabs(east) > 359 && is_seam(points[(i + count - 1) % count], from) &&
                         is_seam(to, points[(i + 2) % count]) &&
                         (points[(i + count - 1) % count].latitude - from.latitude) *
                                 (points[(i + 2) % count].latitude - to.latitude) >
                             0;
        add_edge(finder, &ring, from, to, spans_map ? east : short_way(east));
    }
    if (has_failed(finder) || ring.count < 3)
        return false;
    uint32_t *walk = walk_of(finder, &ring);
    ring.count -= walk[0] == walk[ring.count - 1];
    ring.area = signed_area(finder, &ring);
    if ((ring.area < 0) != ring.is_hole)
        reverse(walk, ring.count);
    buffer_append(&finder->rings, &ring, sizeof ring);
    return true;
}

/* A border ends where rings part, and where a seam does. */
static void mark_ends(BorderFinder *finder, const CornerRing *ring) {
    MapCorner *corners = corners_of(finder);
    const uint32_t *walk = walk_of(finder, ring);
    for (size_t i = 0; i < ring->count; i++) {
        uint32_t before = walk[(i ? i : ring->count) - 1];
        uint32_t after = walk[i + 1 < ring->count ? i + 1 : 0];
        MapCorner *corner = &corners[walk[i]];
        if (corner->before == NO_CORNER) {
            corner->before = before;
            corner->after = after;
        }
        corner->ends_border |= before == after ||
                               !((corner->before == before && corner->after == after) ||
                                 (corner->before == after && corner->after == before)) ||
                               is_seam(corners[before].place, corner->place) !=
                                   is_seam(corner->place, corners[after].place);
    }
}

static uint64_t edge_key(uint32_t from, uint32_t to) {
    return (uint64_t)from << 32 | to;
}

/* The border of `count` corners from the ring's corner `start`, as a ring refers to it. */
static int32_t find_border(BorderFinder *finder, const CornerRing *ring, size_t start,
                           size_t count) {
    const MapCorner *corners = corners_of(finder);
    const uint32_t *walk = walk_of(finder, ring);
    uint32_t first = walk[start % ring->count], second = walk[(start + 1) % ring->count];
    size_t number = finder->borders.length / sizeof(Border);
    size_t found = key_map_add(&finder->border_from, edge_key(first, second), 2 * number);
    if (found != 2 * number) {
        Border *border = (Border *)finder->borders.data + found / 2;
        border->kind = border->kind == BORDER_SEAM ? BORDER_SEAM : BORDER_SHARED;
        return found % 2 ? ~(int32_t)(found / 2) : (int32_t)(found / 2);
    }
    key_map_add(
        &finder->border_from,
        edge_key(walk[(start + count - 1) % ring->count], walk[(start + count - 2) % ring->count]),
        2 * number + 1);
    Vec3 *points = arena_alloc(finder->arena, count, sizeof *points);
    for (size_t i = 0; points && i < count; i++)
        points[i] = corners[walk[(start + i) % ring->count]].point;
    Border border = {{points, count},
                     is_seam(corners[first].place, corners[second].place) ? BORDER_SEAM
                                                                          : BORDER_COAST};
    buffer_append(&finder->borders, &border, sizeof border);
    return (int32_t)number;
}

static ShapeRing cut_ring(BorderFinder *finder, const CornerRing *ring) {
    MapCorner *corners = corners_of(finder);
    const uint32_t *walk = walk_of(finder, ring);
    size_t start = 0;
    while (start + 1 < ring->count && !corners[walk[start]].ends_border)
        start++;
    corners[walk[start]].ends_border = true;
    Buffer numbers = {0};
    for (size_t from = start, to = start + 1; to <= start + ring->count && !has_failed(finder);
         to++)
        if (corners[walk[to % ring->count]].ends_border) {
            buffer_append(&numbers, &(int32_t){find_border(finder, ring, from, to - from + 1)},
                          sizeof(int32_t));
            from = to;
        }
    size_t count = numbers.length / sizeof(int32_t);
    return (ShapeRing){(const int32_t *)arena_take(finder->arena, &numbers), count, ring->is_hole,
                       fabs(ring->area)};
}

static bool add_rings(BorderFinder *finder, const Features *features, Error *error) {
    size_t count = 0;
    const Geometry *parts = features_parts(features, &count);
    bool has_outside = false;
    for (const Geometry *part = parts; part < parts + count; part++)
        if (part->kind == GEOMETRY_RING)
            has_outside = add_ring(finder, part, features_points(features, part));
        else if (part->kind == GEOMETRY_HOLE && has_outside)
            add_ring(finder, part, features_points(features, part));
    if (finder->walk.length > MAX_FEATURE_POINTS * sizeof(uint32_t))
        return FAIL(error, "%s: the outlines need over %d points", features->path,
                    MAX_FEATURE_POINTS);
    return !has_failed(finder) || FAIL_MEMORY(error);
}

bool topology_build(Arena *arena, const Features *features, Outlines *out, Shape **shapes,
                    Error *error) {
    BorderFinder finder = {arena};
    bool ok = add_rings(&finder, features, error);
    const CornerRing *found = (const CornerRing *)finder.rings.data;
    size_t ring_count = ok ? finder.rings.length / sizeof *found : 0;
    ShapeRing *rings = arena_alloc(arena, ring_count, sizeof *rings);
    *shapes = arena_alloc(arena, features_row_count(features), sizeof **shapes);
    for (size_t i = 0; i < ring_count; i++)
        mark_ends(&finder, &found[i]);
    for (size_t i = 0; rings && *shapes && i < ring_count && !has_failed(&finder); i++) {
        Shape *shape = &(*shapes)[found[i].row];
        rings[i] = cut_ring(&finder, &found[i]);
        shape->rings = &rings[i] - shape->ring_count++;
        shape->area += rings[i].is_hole ? -rings[i].area : rings[i].area;
    }
    *out = (Outlines){.border_count = finder.borders.length / sizeof(Border),
                      .shapes = *shapes,
                      .shape_count = features_row_count(features)};
    out->borders = (const Border *)arena_take(arena, &finder.borders);
    ok = ok && (!has_failed(&finder) || FAIL_MEMORY(error));
    buffer_free(&finder.corners);
    buffer_free(&finder.walk);
    buffer_free(&finder.rings);
    key_map_free(&finder.corner_at);
    key_map_free(&finder.border_from);
    return ok;
}
