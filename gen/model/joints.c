#include "model/joints.h"

#include <stdlib.h>

#define WELDS_PER_PX 256

/* Where more facets than this meet in one edge, only neighbours in the list are joined. */
#define MOST_AT_AN_EDGE 6

typedef struct {
    uint64_t key;
    size_t facet, corner;
} Edge;

static uint64_t key_of(Vec3 point) {
    double coordinates[] = {point.x, point.y, point.z};
    uint64_t key = 1;
    for (size_t i = 0; i < 3; i++) {
        key = (key ^ (uint64_t)llround(coordinates[i] * WELDS_PER_PX)) * 0x9e3779b97f4a7c15U;
        key ^= key >> 29;
    }
    return key;
}

static int by_key(const void *a, const void *b) {
    const Edge *first = a, *second = b;
    if (first->key != second->key)
        return first->key < second->key ? -1 : 1;
    if (first->facet != second->facet)
        return first->facet < second->facet ? -1 : 1;
    return first->corner < second->corner ? -1 : 1;
}

static int longest_first(const void *a, const void *b) {
    const Joint *first = a, *second = b;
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

static void join(const Facets *facets, const Edge *a, const Edge *b, Buffer *joints) {
    const Facet *first = &facets->items[a->facet], *second = &facets->items[b->facet];
    Vec3 start = first->corners[a->corner], end = first->corners[(a->corner + 1) % first->count];
    bool runs_opposite = key_of(end) == key_of(second->corners[b->corner]);
    Joint joint = {{a->facet, b->facet}, {a->corner, b->corner}, vec3_length(vec3_sub(end, start))};
    if (runs_opposite && first != second && vec3_dot(first->normal, second->normal) > -0.999)
        buffer_append(joints, &joint, sizeof joint);
}

bool joints_find(const Facets *facets, Buffer *joints, Error *error) {
    Edge *edges = calloc(facets->count * MAX_CORNERS + 1, sizeof *edges);
    if (!edges)
        return FAIL_MEMORY(error);
    size_t count = 0;
    for (size_t i = 0; i < facets->count; i++) {
        const Facet *facet = &facets->items[i];
        for (size_t j = 0; j < facet->count; j++)
            edges[count++] = (Edge){
                key_of(facet->corners[j]) + key_of(facet->corners[(j + 1) % facet->count]), i, j};
    }
    qsort(edges, count, sizeof *edges, by_key);
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count && j < i + MOST_AT_AN_EDGE && edges[j].key == edges[i].key;
             j++)
            join(facets, &edges[i], &edges[j], joints);
    free(edges);
    if (joints->length > 0)
        qsort(joints->data, joints->length / sizeof(Joint), sizeof(Joint), longest_first);
    return !joints->failed || FAIL_MEMORY(error);
}
