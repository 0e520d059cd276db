#include "readers/repeats.h"

#include <stdlib.h>
#include <string.h>

/* The same for each of the three ways to start a triangle. */
static ModelTriangle from_least_corner(ModelTriangle triangle) {
    const uint32_t *at = triangle.corners;
    size_t first = at[0] < at[1] && at[0] < at[2] ? 0 : at[1] < at[2] ? 1 : 2;
    return (ModelTriangle){{at[first], at[(first + 1) % 3], at[(first + 2) % 3]},
                           triangle.material};
}

static bool are_same(ModelTriangle a, ModelTriangle b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static size_t slot_of(ModelTriangle key, size_t size) {
    uint64_t hash = key.material;
    for (size_t i = 0; i < 3; i++)
        hash = (hash + key.corners[i]) * 0x9E3779B97F4A7C15U;
    return (size_t)((hash >> 32) * size >> 32);
}

bool model_drop_repeats(Model *model, Report *report, Error *error) {
    size_t count = model->triangle_count, size = 2 * count + 1, kept = 0;
    uint32_t *table = calloc(size, sizeof *table); /* kept triangles, plus 1 */
    if (!table)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < count; i++) {
        ModelTriangle key = from_least_corner(model->triangles[i]);
        size_t slot = slot_of(key, size);
        while (table[slot] && !are_same(key, from_least_corner(model->triangles[table[slot] - 1])))
            slot = (slot + 1) % size;
        if (table[slot])
            continue;
        model_move_triangle(model, i, kept++);
        table[slot] = (uint32_t)kept;
    }
    free(table);
    model->triangle_count = kept;
    if (kept < count)
        report_line(report, "dropped %s", COUNTED(count - kept, "repeated triangle"));
    return true;
}
