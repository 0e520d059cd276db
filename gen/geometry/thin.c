#include "geometry/thin.h"

#include "geometry/corners.h"
#include "geometry/weld.h"

#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

#define SCRATCH_PER_POINT 16
#define MAX_GROWTH 8
#define LEAST_FAN 256     /* triangles */
#define MOST_FAN_WORK 1e8 /* the sum of the squares of the fans' sizes */

/* The indices of the points along a space-filling curve, or NULL. Even steps along it leave no
 * gaps, whatever order the file was in. */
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

typedef struct {
    uint64_t cell;
    uint32_t vertex;
} RimPoint;

typedef struct {
    TriangleList *list;
    float low[3];
    double scale;
} RimGrid;

static float *position_in(const TriangleList *list, size_t vertex) {
    return (float *)((char *)list->vertices + vertex * list->vertex_size);
}

static RimGrid grid_over(TriangleList *list, unsigned cells) {
    RimGrid grid = {list, {INFINITY, INFINITY, INFINITY}, INFINITY};
    for (size_t axis = 0; axis < 3; axis++) {
        float high = -INFINITY;
        for (size_t i = 0; i < list->vertex_count; i++) {
            grid.low[axis] = fminf(grid.low[axis], position_in(list, i)[axis]);
            high = fmaxf(high, position_in(list, i)[axis]);
        }
        if (high > grid.low[axis])
            grid.scale = fmin(grid.scale, cells / ((double)high - grid.low[axis]));
    }
    return grid;
}

static RimPoint rim_point(const RimGrid *grid, uint32_t vertex) {
    RimPoint point = {0, vertex};
    const float *at = position_in(grid->list, vertex);
    for (size_t axis = 0; axis < 3; axis++)
        point.cell =
            point.cell << 20 | (uint64_t)(((double)at[axis] - grid->low[axis]) * grid->scale);
    return point;
}

static int compare_cells(const void *a, const void *b) {
    uint64_t first = ((const RimPoint *)a)->cell, second = ((const RimPoint *)b)->cell;
    return (first > second) - (first < second);
}

/* Leaves one point for each cell, the first in the list, and returns how many that is. */
static size_t find_rims(const RimGrid *grid, const uint32_t *valences, RimPoint *rims) {
    const uint32_t *indices = grid->list->indices;
    size_t count = 0, kept = 0;
    for (size_t i = 0; i < grid->list->index_count; i++)
        if (valences[indices[i]] >= LEAST_FAN)
            rims[count++] = rim_point(grid, indices[i - i % 3 + (i + 1) % 3]);
    qsort(rims, count, sizeof *rims, compare_cells);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || rims[i].cell != rims[kept - 1].cell)
            rims[kept++] = rims[i];
        else if (rims[i].vertex < rims[kept - 1].vertex)
            rims[kept - 1] = rims[i];
    return kept;
}

static uint32_t leader_of(uint32_t *leaders, uint32_t vertex) {
    while (leaders[vertex] != vertex)
        vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
}

/* Only the two ends of an edge are joined, so the sides of a seam stay apart. */
static void collapse_empty_edges(TriangleList *list, uint32_t *leaders) {
    uint32_t *indices = list->indices;
    size_t kept = 0;
    for (uint32_t i = 0; i < list->vertex_count; i++)
        leaders[i] = i;
    for (size_t i = 0; i < list->index_count; i++) {
        uint32_t from = leader_of(leaders, indices[i]);
        uint32_t to = leader_of(leaders, indices[i - i % 3 + (i + 1) % 3]);
        const float *start = position_in(list, from), *end = position_in(list, to);
        if (start[0] == end[0] && start[1] == end[1] && start[2] == end[2])
            leaders[from < to ? to : from] = from < to ? from : to;
    }
    for (size_t i = 0; i < list->index_count; i += 3) {
        uint32_t *corners = &indices[kept];
        for (size_t k = 0; k < 3; k++)
            corners[k] = leader_of(leaders, indices[i + k]);
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0])
            kept += 3;
    }
    list->index_count = kept;
}

bool thin_fans(TriangleList *list, unsigned cells, bool *is_thinned, Error *error) {
    uint32_t *valences = calloc(list->vertex_count + 1, sizeof *valences);
    if (!valences)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < list->index_count; i++)
        valences[list->indices[i]]++;
    double work = 0;
    size_t rim_count = 0;
    for (size_t i = 0; i < list->vertex_count; i++)
        if (valences[i] >= LEAST_FAN) {
            work += (double)valences[i] * valences[i];
            rim_count += valences[i];
        }
    *is_thinned = work > MOST_FAN_WORK;
    RimPoint *rims = *is_thinned ? calloc(rim_count + 1, sizeof *rims) : NULL;
    if (rims) {
        RimGrid grid = grid_over(list, cells);
        rim_count = find_rims(&grid, valences, rims);
        for (uint32_t i = 0; i < list->vertex_count; i++) {
            RimPoint point = rim_point(&grid, i);
            const RimPoint *rim = bsearch(&point, rims, rim_count, sizeof *rims, compare_cells);
            if (rim)
                memmove(position_in(list, i), position_in(list, rim->vertex), sizeof(float[3]));
        }
        collapse_empty_edges(list, valences);
    }
    bool ok = rims || !*is_thinned;
    free(rims);
    free(valences);
    return ok || FAIL_MEMORY(error);
}
