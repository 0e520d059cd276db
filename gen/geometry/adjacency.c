#include "geometry/adjacency.h"

#include "geometry/weld.h"

#include <meshoptimizer.h>
#include <stdlib.h>

#define NO_EDGE UINT32_MAX
#define CROWDED_EDGE (UINT32_MAX - 1)

static uint32_t place_of(const Adjacency *adjacency, size_t edge, size_t end) {
    return adjacency->places[adjacency->model->triangles[edge / 3].corners[(edge + end) % 3]];
}

static uint64_t key_of(const Adjacency *adjacency, size_t edge) {
    uint64_t from = place_of(adjacency, edge, 0), to = place_of(adjacency, edge, 1);
    return from < to ? from << 32 | to : to << 32 | from;
}

/* Edges whose places are numbered alike get slots close together, which spares the cache. */
static size_t slot_of(uint64_t key, size_t size) {
    const uint64_t odd = 0x9E3779B97F4A7C15U, low_bits = (uint64_t)15 << 32 | 15;
    uint64_t start = ((key & ~low_bits) * odd >> 32) * size >> 32;
    return (size_t)((start + (key * odd >> 56)) % size);
}

static bool pair_edges(Adjacency *adjacency, Error *error) {
    size_t count = 3 * adjacency->model->triangle_count, size = 2 * count + 1;
    uint32_t *table = calloc(size, sizeof *table); /* edges plus 1 */
    uint32_t *partners = adjacency->partners;
    if (!table)
        return FAIL_MEMORY(error);
    for (uint32_t edge = 0; edge < count; edge++) {
        uint64_t key = key_of(adjacency, edge);
        size_t slot = slot_of(key, size);
        while (table[slot] && key_of(adjacency, table[slot] - 1) != key)
            slot = (slot + 1) % size;
        uint32_t first = table[slot] - 1;
        partners[edge] = NO_EDGE;
        if (!table[slot]) {
            table[slot] = edge + 1;
        } else if (partners[first] == NO_EDGE) {
            partners[first] = edge;
            partners[edge] = first;
        } else if (partners[first] != CROWDED_EDGE) {
            partners[partners[first]] = CROWDED_EDGE;
            partners[first] = CROWDED_EDGE;
        }
    }
    free(table);
    return true;
}

bool adjacency_init(Adjacency *adjacency, const Model *model, Error *error) {
    size_t count = 3 * model->triangle_count;
    *adjacency = (Adjacency){model, calloc(model->vertex_count + 1, sizeof(uint32_t)),
                             calloc(count + 1, sizeof(uint32_t))};
    if (!adjacency->places || !adjacency->partners)
        return FAIL_MEMORY(error);
    if (!scratch_is_available(12 * model->vertex_count, error))
        return false;
    uint32_t *indices = adjacency->partners; /* until the edges are paired */
    for (size_t i = 0; i < count; i++)
        indices[i] = model->triangles[i / 3].corners[i % 3];
    struct meshopt_Stream positions = {model->vertices, sizeof(float[3]), sizeof(ModelVertex)};
    meshopt_generateVertexRemapMulti(adjacency->places, indices, count, model->vertex_count,
                                     &positions, 1);
    return pair_edges(adjacency, error);
}

void adjacency_free(Adjacency *adjacency) {
    free(adjacency->places);
    free(adjacency->partners);
    *adjacency = (Adjacency){0};
}

bool adjacency_cross(const Adjacency *adjacency, size_t edge, size_t *partner) {
    *partner = adjacency->partners[edge];
    return *partner < CROWDED_EDGE;
}

bool adjacency_agrees(const Adjacency *adjacency, size_t edge, size_t partner) {
    return place_of(adjacency, edge, 0) != place_of(adjacency, partner, 0);
}
