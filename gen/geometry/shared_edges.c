#include "geometry/shared_edges.h"

#include <stdlib.h>

/* The steps in which a line's direction, and its nearest point to the centre in px, are told apart.
 */
#define DIRECTION_STEP 5e-4
#define PLACE_STEP 0.02
#define SHORTEST_JOINT 0.01

/* Bounds the work where a great many facets meet in one edge. */
#define MOST_NEIGHBOURS 32

typedef struct {
    uint64_t line;
    Vec3 foot, direction;
    double from, to; /* along the direction */
    bool is_reversed;
    size_t facet, corner;
} Edge;

/* The offset keeps round numbers away from the border between two steps. */
static uint64_t mix(uint64_t key, Vec3 value, double step) {
    double coordinates[] = {value.x, value.y, value.z};
    for (size_t i = 0; i < 3; i++) {
        key = (key ^ (uint64_t)llround(coordinates[i] / step + 0.137)) * 0x9e3779b97f4a7c15U;
        key ^= key >> 29;
    }
    return key;
}

static Edge edge_of(const Facets *facets, size_t index, size_t corner) {
    const Facet *facet = &facets->items[index];
    Vec3 start = facet->corners[corner], end = facet->corners[(corner + 1) % facet->count];
    Edge edge = {.direction = vec3_unit(vec3_sub(end, start)), .facet = index, .corner = corner};
    /* Any direction serves that no edge is likely to be square to. */
    edge.is_reversed = vec3_dot(edge.direction, (Vec3){0.8137, 0.5219, 0.2563}) < 0;
    edge.direction = vec3_scale(edge.direction, edge.is_reversed ? -1 : 1);
    edge.from = vec3_dot(edge.direction, edge.is_reversed ? end : start);
    edge.to = vec3_dot(edge.direction, edge.is_reversed ? start : end);
    edge.foot = vec3_sub(edge.is_reversed ? end : start, vec3_scale(edge.direction, edge.from));
    edge.line = mix(mix(1, edge.direction, DIRECTION_STEP), edge.foot, PLACE_STEP);
    return edge;
}

static int along_lines(const void *a, const void *b) {
    const Edge *first = a, *second = b;
    if (first->line != second->line)
        return first->line < second->line ? -1 : 1;
    if (first->from != second->from)
        return first->from < second->from ? -1 : 1;
    if (first->facet != second->facet)
        return first->facet < second->facet ? -1 : 1;
    return first->corner < second->corner ? -1 : 1;
}

static int longest_first(const void *a, const void *b) {
    const SharedEdge *first = a, *second = b;
    if (first->length != second->length)
        return first->length > second->length ? -1 : 1;
    for (size_t i = 0; i < 2; i++) {
        if (first->facets[i] != second->facets[i])
            return first->facets[i] < second->facets[i] ? -1 : 1;
        if (first->edges[i] != second->edges[i])
            return first->edges[i] < second->edges[i] ? -1 : 1;
    }
    return 0;
}

static void join(const Facets *facets, const Edge *a, const Edge *b, Buffer *shared_edges) {
    const Edge *first = a->facet < b->facet ? a : b, *second = first == a ? b : a;
    double from = fmax(a->from, b->from), to = fmin(a->to, b->to);
    SharedEdge shared = {{first->facet, second->facet},
                         {first->corner, second->corner},
                         vec3_add(a->foot, vec3_scale(a->direction, from)),
                         vec3_add(a->foot, vec3_scale(a->direction, to)),
                         to - from};
    if (a->is_reversed != b->is_reversed && a->facet != b->facet &&
        shared.length > SHORTEST_JOINT &&
        vec3_dot(facets->items[a->facet].normal, facets->items[b->facet].normal) > -0.999)
        buffer_append(shared_edges, &shared, sizeof shared);
}

bool shared_edges_find(const Facets *facets, Buffer *shared_edges, Error *error) {
    size_t count = 0;
    for (size_t i = 0; i < facets->count; i++)
        count += facets->items[i].count;
    Edge *edges = calloc(count + 1, sizeof *edges), *end = edges;
    if (!edges)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < facets->count; i++)
        for (size_t corner = 0; corner < facets->items[i].count; corner++)
            *end++ = edge_of(facets, i, corner);
    qsort(edges, count, sizeof *edges, along_lines);
    for (const Edge *a = edges; a < end; a++)
        for (const Edge *b = a + 1;
             b < end && b - a <= MOST_NEIGHBOURS && b->line == a->line && b->from < a->to; b++)
            join(facets, a, b, shared_edges);
    free(edges);
    if (shared_edges->length > 0)
        qsort(shared_edges->data, shared_edges->length / sizeof(SharedEdge), sizeof(SharedEdge),
              longest_first);
    return !shared_edges->failed || FAIL_MEMORY(error);
}
