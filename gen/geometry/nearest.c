/* A tree of bounding boxes, halved at the median. Node n has the children 2n and 2n + 1. */
#include "geometry/nearest.h"

#include "base/number.h"

#include <stdlib.h>

#define LEAF_SIZE 4
/* Where very many faces overlap, a near answer soon is better than the nearest one late. */
#define MAX_LEAVES_SEARCHED 256

typedef struct NearestItem {
    float center[3];
    uint32_t triangle;
} Item;

typedef struct NearestBox {
    float low[3], high[3];
} TreeBox;

typedef struct {
    const Nearest *nearest;
    Probe probe;
    Hit best;
    int leaves_left;
} NearestSearch;

static const TreeBox empty_box = {{INFINITY, INFINITY, INFINITY},
                                  {-INFINITY, -INFINITY, -INFINITY}};

static void box_add(TreeBox *box, const float point[3]) {
    for (int axis = 0; axis < 3; axis++) {
        box->low[axis] = point[axis] < box->low[axis] ? point[axis] : box->low[axis];
        box->high[axis] = point[axis] > box->high[axis] ? point[axis] : box->high[axis];
    }
}

static int widest_axis(const Item *items, size_t count) {
    TreeBox box = empty_box;
    for (size_t i = 0; i < count; i += 1 + count / 61)
        box_add(&box, items[i].center);
    int widest = 0;
    for (int axis = 1; axis < 3; axis++)
        if (box.high[axis] - box.low[axis] > box.high[widest] - box.low[widest])
            widest = axis;
    return widest;
}

/* Hoare's selection. Scattered pivots keep it linear on the regular orders that meshes have. */
static void split_at_median(Item *items, size_t count, int axis) {
    ptrdiff_t middle = (ptrdiff_t)count / 2;
    uint32_t scatter = 1;
    for (ptrdiff_t low = 0, high = (ptrdiff_t)count - 1; low < high;) {
        scatter = scatter * 1664525 + 1013904223;
        float pivot = items[low + (scatter >> 4) % (high - low + 1)].center[axis];
        ptrdiff_t left = low, right = high;
        while (left <= right) {
            while (items[left].center[axis] < pivot)
                left++;
            while (items[right].center[axis] > pivot)
                right--;
            if (left <= right) {
                Item held = items[left];
                items[left++] = items[right];
                items[right--] = held;
            }
        }
        low = right < middle ? left : low;
        high = middle < left ? right : high;
    }
}

static void build(Nearest *nearest, size_t node, Item *items, size_t count) {
    const Model *model = nearest->model;
    TreeBox box = empty_box;
    if (count <= LEAF_SIZE) {
        for (size_t i = 0; i < 3 * count; i++)
            box_add(
                &box,
                model->vertices[model->triangles[items[i / 3].triangle].corners[i % 3]].position);
    } else {
        split_at_median(items, count, widest_axis(items, count));
        build(nearest, 2 * node, items, count / 2);
        build(nearest, 2 * node + 1, items + count / 2, count - count / 2);
        box = nearest->boxes[2 * node];
        box_add(&box, nearest->boxes[2 * node + 1].low);
        box_add(&box, nearest->boxes[2 * node + 1].high);
    }
    nearest->boxes[node] = box;
}

bool nearest_init(Nearest *nearest, const Model *model, Error *error) {
    size_t count = model->triangle_count;
    *nearest = (Nearest){model, calloc(count, sizeof(Item)),
                         calloc(4 * (count / LEAF_SIZE + 1), sizeof(TreeBox))};
    if (!nearest->items || !nearest->boxes) {
        nearest_free(nearest);
        return FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        Vec3 center = corners_mix(corners_of(model, i), (Vec3){1.0 / 3, 1.0 / 3, 1.0 / 3});
        nearest->items[i] =
            (Item){{(float)center.x, (float)center.y, (float)center.z}, (uint32_t)i};
    }
    build(nearest, 1, nearest->items, count);
    return true;
}

void nearest_free(Nearest *nearest) {
    free(nearest->items);
    free(nearest->boxes);
    *nearest = (Nearest){0};
}

static void try_triangle(NearestSearch *search, size_t triangle) {
    Corners corners = corners_of(search->nearest->model, triangle);
    Vec3 normal = corners_normal(corners);
    double penalty = vec3_dot(normal, search->probe.normal) < 0 ? search->probe.back_penalty : 0;
    if (search->probe.lean_penalty > 0)
        penalty += search->probe.lean_penalty *
                   (1 - vec3_dot(normal, search->probe.normal) / vec3_length(normal));
    double height = vec3_dot(normal, vec3_sub(search->probe.point, corners.a));
    /* Most triangles are ruled out by the distance to their plane alone. */
    if (height * height >= (search->best.distance_squared - penalty) * vec3_dot(normal, normal))
        return;
    Vec3 weights = corners_nearest(corners, search->probe.point);
    Vec3 offset = vec3_sub(corners_mix(corners, weights), search->probe.point);
    double distance = vec3_dot(offset, offset) + penalty;
    if (distance < search->best.distance_squared)
        search->best = (Hit){triangle, weights, distance};
}

static double distance_to_box(const TreeBox *box, Vec3 point) {
    Vec3 inside = {clamp(box->low[0], point.x, box->high[0]),
                   clamp(box->low[1], point.y, box->high[1]),
                   clamp(box->low[2], point.z, box->high[2])};
    return vec3_dot(vec3_sub(inside, point), vec3_sub(inside, point));
}

static void descend(NearestSearch *search, size_t node, const Item *items, size_t count) {
    if (count <= LEAF_SIZE) {
        search->leaves_left--;
        for (size_t i = 0; i < count; i++)
            try_triangle(search, items[i].triangle);
        return;
    }
    const TreeBox *children = &search->nearest->boxes[2 * node];
    double distances[] = {distance_to_box(&children[0], search->probe.point),
                          distance_to_box(&children[1], search->probe.point)};
    for (size_t i = 0, side = distances[1] < distances[0]; i < 2; i++, side ^= 1)
        if (distances[side] < search->best.distance_squared && search->leaves_left > 0)
            descend(search, 2 * node + side, items + side * (count / 2), (count + side) / 2);
}

Hit nearest_find(const Nearest *nearest, Probe probe, size_t guess) {
    NearestSearch search = {nearest, probe, {guess, {1, 0, 0}, INFINITY}, MAX_LEAVES_SEARCHED};
    try_triangle(&search, guess);
    descend(&search, 1, nearest->items, nearest->model->triangle_count);
    return search.best;
}
