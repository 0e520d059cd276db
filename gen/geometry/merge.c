#include "geometry/merge.h"

#include "geometry/shared_edges.h"

#include <stdlib.h>

/* Half a degree, which moves a highlight by a few levels at most. */
#define LEAST_COSINE 0.99996
#define FLATNESS 0.05     /* px */
#define STRAIGHTNESS 0.02 /* px */
#define PAINT_STEP 6      /* of 255 */

typedef struct {
    Facets *facets;
    SurfacePaint *surface;
    size_t *owners; /* a union-find forest */
} Merger;

static size_t owner_of(const Merger *merger, size_t index) {
    while (merger->owners[index] != index)
        index = merger->owners[index] = merger->owners[merger->owners[index]];
    return index;
}

static bool paint_runs_on(const Merger *merger, const SharedEdge *shared) {
    const Facet *a = &merger->facets->items[shared->facets[0]];
    const Facet *b = &merger->facets->items[shared->facets[1]];
    Brush first = surface_paint_brush(merger->surface, a),
          second = surface_paint_brush(merger->surface, b);
    Vec3 start = shared->start, end = shared->end;
    for (int i = 0; i < 3; i++) {
        Vec3 point = vec3_add(start, vec3_scale(vec3_sub(end, start), 0.13 + 0.36 * i));
        if (color_distance(brush_color(&first, point), brush_color(&second, point)) > PAINT_STEP)
            return false;
    }
    return true;
}

/* The next corner of the hull: nothing lies outside the edge to it, or beyond it on that line. */
static size_t wrap_from(const Vec3 *points, size_t count, size_t from, Vec3 normal) {
    size_t best = from;
    Vec3 edge = {0};
    for (size_t i = 0; i < count; i++) {
        Vec3 other = vec3_sub(points[i], points[from]);
        double reach = vec3_length(other), length = vec3_length(edge);
        double turn = vec3_dot(vec3_cross(edge, other), normal);
        bool is_in_line = fabs(turn) <= STRAIGHTNESS * fmax(reach, length);
        if (reach > STRAIGHTNESS && (is_in_line ? reach > length : turn < 0)) {
            best = i;
            edge = other;
        }
    }
    return best;
}

static bool make_hull(const Vec3 *points, size_t count, size_t most, Facet *hull) {
    /* The point farthest from any other is surely a corner. */
    size_t start = 0;
    for (size_t i = 1; i < count; i++)
        if (vec3_length(vec3_sub(points[i], points[0])) >
            vec3_length(vec3_sub(points[start], points[0])))
            start = i;
    size_t at = start;
    for (hull->count = 0; hull->count < most;) {
        hull->corners[hull->count++] = points[at];
        at = wrap_from(points, count, at, hull->normal);
        if (vec3_length(vec3_sub(points[at], points[start])) <= STRAIGHTNESS)
            return hull->count >= 3;
    }
    return false;
}

/* Two convex neighbours make a convex whole if their hull has no more area than they have. */
static bool unite(const Facet *a, const Facet *b, size_t most, Facet *whole) {
    Vec3 points[2 * MAX_CORNERS] = {{0}};
    size_t count = a->count + b->count;
    if (a->track != b->track || vec3_dot(a->normal, b->normal) < LEAST_COSINE)
        return false;
    for (size_t i = 0; i < count; i++) {
        points[i] = i < a->count ? a->corners[i] : b->corners[i - a->count];
        if (fabs(vec3_dot(vec3_sub(points[i], a->corners[0]), a->normal)) > FLATNESS)
            return false;
    }
    *whole = *a;
    double area = facet_area(a) + facet_area(b);
    return make_hull(points, count, most, whole) &&
           fabs(facet_area(whole) - area) <= STRAIGHTNESS * sqrt(area);
}

static bool merge_at(Merger *merger, const SharedEdge *shared, size_t most) {
    size_t first = owner_of(merger, shared->facets[0]),
           second = owner_of(merger, shared->facets[1]);
    Facet *a = &merger->facets->items[first], *b = &merger->facets->items[second], whole;
    if (first == second || !unite(a, b, most, &whole))
        return false;
    PaintedTriangle *triangles = merger->surface->triangles;
    uint32_t last = b->source;
    while (triangles[last].next != NO_TRIANGLE)
        last = triangles[last].next;
    triangles[last].next = a->source;
    whole.source = b->source;
    *a = whole;
    merger->owners[second] = first;
    return true;
}

static void merge_all(Merger *merger, SharedEdge *shared_edges, size_t count) {
    size_t usable = 0;
    for (size_t i = 0; i < count; i++)
        if (paint_runs_on(merger, &shared_edges[i]))
            shared_edges[usable++] = shared_edges[i];
    /* Quads first, since one box draws a quad. */
    static const size_t limits[] = {4, MAX_CORNERS};
    for (size_t stage = 0; stage < COUNT_OF(limits); stage++)
        for (bool has_merged = true; has_merged;) {
            has_merged = false;
            for (size_t i = 0; i < usable; i++)
                has_merged |= merge_at(merger, &shared_edges[i], limits[stage]);
        }
}

bool facets_merge(Facets *facets, SurfacePaint *surface, Error *error) {
    Merger merger = {facets, surface, calloc(facets->count + 1, sizeof(size_t))};
    Buffer shared_edges = {0};
    Facets merged = {0}, kept = {0};
    bool ok =
        (merger.owners || FAIL_MEMORY(error)) && shared_edges_find(facets, &shared_edges, error);
    for (size_t i = 0; ok && i < facets->count; i++)
        merger.owners[i] = i;
    if (ok)
        merge_all(&merger, (SharedEdge *)(void *)shared_edges.data,
                  shared_edges.length / sizeof(SharedEdge));
    for (size_t i = 0; ok && i < facets->count; i++)
        if (merger.owners[i] == i)
            facets_add(&merged, &facets->items[i]);
    free(merger.owners);
    buffer_free(&shared_edges);
    if (!ok || !facets_replace(facets, &merged, error))
        return false;
    surface_paint_survey(surface, facets);
    for (size_t i = 0; i < facets->count; i++)
        if (facets->items[i].cover != COVER_NONE)
            facets_add(&kept, &facets->items[i]);
    return facets_replace(facets, &kept, error);
}
