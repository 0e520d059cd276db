/* Even steps along a space-filling curve leave no gaps, whatever order the file was in. */
#include "geometry/thin.h"

#include "geometry/corners.h"
#include "geometry/weld.h"

#include <meshoptimizer.h>
#include <stdlib.h>

#define SCRATCH_PER_POINT 16
#define MAX_GROWTH 8

/* The indices of the points in the curve's order, or NULL. */
static uint32_t *curve_order(const ModelVertex *points, size_t count, Error *error) {
    uint32_t *order = calloc(2 * count, sizeof *order);
    if (!(order ? scratch_is_available(SCRATCH_PER_POINT * count, error) : FAIL_MEMORY(error))) {
        free(order);
        return NULL;
    }
    uint32_t *ranks = order + count;
    meshopt_spatialSortRemap(ranks, points->position, count, sizeof *points);
    for (uint32_t i = 0; i < count; i++)
        order[ranks[i]] = i;
    return order;
}

bool thin_points(const Model *model, size_t count, Model *out, Error *error) {
    uint32_t *order = curve_order(model->vertices, model->vertex_count, error);
    bool ok = order && model_init_like(out, model, count, 0, error);
    for (uint64_t i = 0; ok && i < count; i++)
        out->vertices[i] = model->vertices[order[i * model->vertex_count / count]];
    free(order);
    return ok;
}

static void move_to(ModelVertex *vertex, Vec3 position) {
    vertex->position[0] = (float)position.x;
    vertex->position[1] = (float)position.y;
    vertex->position[2] = (float)position.z;
}

static Vec3 middle_of(const Model *model, size_t triangle) {
    return corners_mix(corners_of(model, triangle), (Vec3){1.0 / 3, 1.0 / 3, 1.0 / 3});
}

static void add_grown(const Model *model, size_t index, double area, Model *out) {
    double growth = fmin(sqrt(area / triangle_area(model, index)), MAX_GROWTH);
    Vec3 middle = middle_of(model, index);
    ModelTriangle triangle = model->triangles[index];
    for (uint32_t i = 0; i < 3; i++) {
        ModelVertex vertex = model->vertices[triangle.corners[i]];
        Vec3 offset = vec3_sub(vertex_position(&vertex), middle);
        move_to(&vertex, vec3_add(middle, vec3_scale(offset, fmax(growth, 1))));
        triangle.corners[i] = 3 * (uint32_t)out->triangle_count + i;
        out->vertices[triangle.corners[i]] = vertex;
    }
    if (triangle_has_area(out->vertices, &triangle))
        out->triangles[out->triangle_count++] = triangle;
}

bool thin_triangles(const Model *model, size_t max_count, Model *out, Error *error) {
    ModelVertex *middles = calloc(model->triangle_count, sizeof *middles);
    if (!middles)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < model->triangle_count; i++)
        move_to(&middles[i], middle_of(model, i));
    uint32_t *order = curve_order(middles, model->triangle_count, error);
    free(middles);
    bool ok = order && model_init_like(out, model, 3 * max_count, max_count, error);
    double share = model_area(model) / (double)max_count, owed = share / 2;
    out->triangle_count = 0;
    for (size_t i = 0; ok && i < model->triangle_count && out->triangle_count < max_count; i++) {
        owed += triangle_area(model, order[i]);
        if (owed >= share)
            add_grown(model, order[i], share, out);
        owed = fmod(owed, share);
    }
    free(order);
    return ok;
}
