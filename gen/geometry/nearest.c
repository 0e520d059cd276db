/* A tree of bounding boxes, halved at the median. Node n has the children 2n and 2n + 1.
 *
 * The boxes of slivers, as in a cylinder's cap, overlap so much that they rule out nothing. So a
 * crowded node has a second box, which is turned to lie along its triangles. */
#include "geometry/nearest.h"

#include "base/number.h"

#include <stdlib.h>

#define LEAF_SIZE 4
/* Where very many faces overlap, a near answer soon is better than the nearest one late. */
#define MAX_LEAVES_SEARCHED 256
/* A node's triangles, times the square of their length in its diagonals. A grid of squares has 2.
 */
#define CROWDING 3.5
#define TIE 1e-5 /* of the model's size, or of a squared distance: rounding, and no gain */

typedef struct NearestItem {
    float center[3];
    uint32_t triangle;
} Item;

typedef struct {
    float low[3], high[3];
} TreeBox;

typedef struct {
    Vec3 axes[3], origin;
    TreeBox box;     /* in those axes */
    TreeBox normals; /* of unit length, in the model's axes */
} TurnedBox;

typedef struct NearestNode {
    TreeBox box;
    float near;      /* the square of a distance that is small beside the node */
    uint32_t turned; /* its place among the turned boxes plus 1, or 0 */
} TreeNode;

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

static void box_add_vector(TreeBox *box, Vec3 point) {
    box_add(box, (float[]){(float)point.x, (float)point.y, (float)point.z});
}

static double squared_diagonal(const TreeBox *box) {
    Vec3 size = {box->high[0] - box->low[0], box->high[1] - box->low[1],
                 box->high[2] - box->low[2]};
    return vec3_dot(size, size);
}

/* Of its middle side, as a surface has no thickness. */
static float squared_width(const TreeBox *box) {
    float x = box->high[0] - box->low[0], y = box->high[1] - box->low[1],
          z = box->high[2] - box->low[2];
    float middle = fmaxf(fminf(x, y), fminf(fmaxf(x, y), z));
    return middle * middle;
}

static Vec3 longest_edge(Corners corners) {
    Vec3 edges[] = {vec3_sub(corners.b, corners.a), vec3_sub(corners.c, corners.b),
                    vec3_sub(corners.a, corners.c)},
         longest = {0};
    for (size_t i = 0; i < 3; i++)
        if (vec3_dot(edges[i], edges[i]) > vec3_dot(longest, longest))
            longest = edges[i];
    return longest;
}

static inline Vec3 in_axes(const TurnedBox *turned, Vec3 point) {
    point = vec3_sub(point, turned->origin);
    return (Vec3){vec3_dot(turned->axes[0], point), vec3_dot(turned->axes[1], point),
                  vec3_dot(turned->axes[2], point)};
}

static uint32_t turn_if_crowded(Nearest *nearest, const TreeBox *box, const Item *items,
                                size_t count) {
    Corners sample = corners_of(nearest->model, items[count / 2].triangle);
    Vec3 along = longest_edge(sample);
    if ((double)count * vec3_dot(along, along) < CROWDING * squared_diagonal(box))
        return 0;
    TurnedBox turned = {
        {vec3_unit(along), vec3_unit(corners_normal(sample))}, sample.a, empty_box, empty_box};
    turned.axes[2] = vec3_cross(turned.axes[0], turned.axes[1]);
    for (size_t i = 0; i < count; i++) {
        Corners corners = corners_of(nearest->model, items[i].triangle);
        box_add_vector(&turned.box, in_axes(&turned, corners.a));
        box_add_vector(&turned.box, in_axes(&turned, corners.b));
        box_add_vector(&turned.box, in_axes(&turned, corners.c));
        box_add_vector(&turned.normals, vec3_unit(corners_normal(corners)));
    }
    buffer_append(&nearest->turned, &turned, sizeof turned);
    return nearest->turned.failed ? 0 : (uint32_t)(nearest->turned.length / sizeof turned);
}

/* Or NULL. */
static const TurnedBox *turned_box_of(const Nearest *nearest, const TreeNode *node) {
    return node->turned ? (const TurnedBox *)nearest->turned.data + node->turned - 1 : NULL;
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
        box = nearest->nodes[2 * node].box;
        box_add(&box, nearest->nodes[2 * node + 1].box.low);
        box_add(&box, nearest->nodes[2 * node + 1].box.high);
    }
    nearest->nodes[node] = (TreeNode){box, 0, turn_if_crowded(nearest, &box, items, count)};
    const TurnedBox *turned = turned_box_of(nearest, &nearest->nodes[node]);
    nearest->nodes[node].near = squared_width(turned ? &turned->box : &box) / 4;
}

bool nearest_init(Nearest *nearest, const Model *model, Error *error) {
    size_t count = model->triangle_count;
    *nearest = (Nearest){model, calloc(count, sizeof(Item)), calloc(count, sizeof(uint32_t)),
                         calloc(4 * (count / LEAF_SIZE + 1), sizeof(TreeNode))};
    if (!nearest->items || !nearest->places || !nearest->nodes) {
        nearest_free(nearest);
        return FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        Vec3 center = corners_mix(corners_of(model, i), (Vec3){1.0 / 3, 1.0 / 3, 1.0 / 3});
        nearest->items[i] =
            (Item){{(float)center.x, (float)center.y, (float)center.z}, (uint32_t)i};
    }
    build(nearest, 1, nearest->items, count);
    for (uint32_t i = 0; i < count; i++)
        nearest->places[nearest->items[i].triangle] = i;
    nearest->tie = TIE * TIE * squared_diagonal(&nearest->nodes[1].box);
    if (!nearest->turned.failed)
        return true;
    nearest_free(nearest);
    return FAIL_MEMORY(error);
}

void nearest_free(Nearest *nearest) {
    free(nearest->items);
    free(nearest->places);
    free(nearest->nodes);
    buffer_free(&nearest->turned);
    *nearest = (Nearest){0};
}

/* Whether the point is at least so far outside one of the edges. It rules out a neighbour in the
 * same plane. */
static bool is_beside(Corners corners, Vec3 normal, Vec3 point, double distance_squared) {
    const Vec3 at[] = {corners.a, corners.b, corners.c, corners.a};
    for (size_t i = 0; i < 3; i++) {
        Vec3 outward = vec3_cross(vec3_sub(at[i + 1], at[i]), normal);
        double beyond = vec3_dot(outward, vec3_sub(point, at[i]));
        if (beyond > 0 && beyond * beyond >= distance_squared * vec3_dot(outward, outward))
            return true;
    }
    return false;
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
    if (is_beside(corners, normal, search->probe.point, search->best.distance_squared - penalty))
        return;
    Vec3 weights = corners_nearest(corners, search->probe.point);
    Vec3 offset = vec3_sub(corners_mix(corners, weights), search->probe.point);
    double distance = vec3_dot(offset, offset) + penalty;
    if (distance < search->best.distance_squared)
        search->best = (Hit){triangle, weights, distance};
}

static inline double gap(float low, double value, float high) {
    double below = low - value, above = value - high, beyond = below > above ? below : above;
    return (beyond + fabs(beyond)) / 2;
}

static inline double distance_to_box(const TreeBox *box, Vec3 point) {
    Vec3 gaps = {gap(box->low[0], point.x, box->high[0]), gap(box->low[1], point.y, box->high[1]),
                 gap(box->low[2], point.z, box->high[2])};
    return vec3_dot(gaps, gaps);
}

/* No triangle of the node can do better than this. */
static inline double least_distance(const NearestSearch *search, const TreeNode *node) {
    const Probe *probe = &search->probe;
    double distance = distance_to_box(&node->box, probe->point);
    if (!node->turned || distance >= search->best.distance_squared)
        return distance;
    const TurnedBox *turned = turned_box_of(search->nearest, node);
    const double normal[] = {probe->normal.x, probe->normal.y, probe->normal.z};
    double facing = 0,
           turned_distance = distance_to_box(&turned->box, in_axes(turned, probe->point));
    for (size_t i = 0; i < 3; i++)
        facing += normal[i] * (normal[i] > 0 ? turned->normals.high : turned->normals.low)[i];
    return (1 + TIE) * (turned_distance > distance ? turned_distance : distance) +
           search->nearest->tie + (facing < 0 ? probe->back_penalty : 0) +
           probe->lean_penalty * clamp(0, 1 + TIE - facing, 2);
}

static bool is_settled(const NearestSearch *search) {
    return search->leaves_left <= 0 || search->best.distance_squared <= search->nearest->tie;
}

/* The child that holds the guess, at `place`, goes first, unmeasured, if the best so far is nearer
 * than that child is wide: the answer is then likely to be there. */
static void descend(NearestSearch *search, size_t node, const Item *items, size_t count,
                    size_t place) {
    if (count <= LEAF_SIZE) {
        search->leaves_left--;
        for (size_t i = 0; i < count && !is_settled(search); i++)
            try_triangle(search, items[i].triangle);
        return;
    }
    const TreeNode *children = &search->nearest->nodes[2 * node];
    size_t half = count / 2, side = place >= half;
    bool is_likely = place < count && search->best.distance_squared < children[side].near;
    double distances[] = {0, 0};
    if (!is_likely) {
        distances[0] = least_distance(search, &children[0]);
        distances[1] = least_distance(search, &children[1]);
        side = distances[1] < distances[0];
    }
    for (size_t i = 0; i < 2 && !is_settled(search); i++, side ^= 1) {
        if (is_likely && i == 1)
            distances[side] = least_distance(search, &children[side]);
        if (distances[side] < search->best.distance_squared)
            descend(search, 2 * node + side, items + side * half, (count + side) / 2,
                    place - side * half);
    }
}

Hit nearest_find(const Nearest *nearest, Probe probe, Hit known) {
    NearestSearch search = {nearest, probe, known, MAX_LEAVES_SEARCHED};
    try_triangle(&search, known.triangle);
    descend(&search, 1, nearest->items, nearest->model->triangle_count,
            nearest->places[known.triangle]);
    return search.best;
}

typedef struct {
    const Nearest *nearest;
    Probe probe;
    double least, most;
    Hit *hit;
    int leaves_left;
    TreeBox reach; /* around the line from `least` to `most` */
    bool has_found;
} Sounding;

static TreeBox box_along(Vec3 from, Vec3 way, double least, double most) {
    TreeBox box = empty_box;
    box_add_vector(&box, vec3_add(from, vec3_scale(way, least)));
    box_add_vector(&box, vec3_add(from, vec3_scale(way, most)));
    return box;
}

static inline bool boxes_meet(const TreeBox *a, const TreeBox *b) {
    int gaps = 0;
    for (size_t i = 0; i < 3; i++)
        gaps |= (a->high[i] < b->low[i]) | (b->high[i] < a->low[i]);
    return !gaps;
}

static bool may_cross(const Sounding *sounding, const TreeNode *node) {
    if (!boxes_meet(&sounding->reach, &node->box))
        return false;
    const TurnedBox *turned = turned_box_of(sounding->nearest, node);
    if (!turned)
        return true;
    TreeBox reach = box_along(in_axes(turned, sounding->probe.point),
                              in_axes(turned, vec3_add(turned->origin, sounding->probe.normal)),
                              sounding->least, sounding->most);
    return boxes_meet(&reach, &turned->box);
}

static double height_of(const TreeBox *box, Vec3 up) {
    return vec3_dot(up, (Vec3){box->low[0] + box->high[0], box->low[1] + box->high[1],
                               box->low[2] + box->high[2]});
}

/* Where there are layers the outer child goes first, since a hit there rules out the other. */
static void sound(Sounding *sounding, size_t node, const Item *items, size_t count) {
    if (count > LEAF_SIZE) {
        const TreeNode *children = &sounding->nearest->nodes[2 * node];
        Vec3 up = sounding->probe.normal;
        size_t side = sounding->has_found &&
                      height_of(&children[1].box, up) > height_of(&children[0].box, up);
        for (size_t i = 0; i < 2 && sounding->leaves_left > 0; i++, side ^= 1)
            if (may_cross(sounding, &children[side]))
                sound(sounding, 2 * node + side, items + side * (count / 2), (count + side) / 2);
        return;
    }
    sounding->leaves_left--;
    for (const Item *item = items; item < items + count; item++) {
        Crossing at;
        if (!corners_cross(corners_of(sounding->nearest->model, item->triangle),
                           sounding->probe.point, sounding->probe.normal, &at) ||
            !crossing_is_inside(&at) || at.distance <= sounding->least ||
            at.distance > sounding->most)
            continue;
        *sounding->hit = (Hit){item->triangle, at.weights, at.distance * at.distance};
        sounding->least = at.distance;
        sounding->reach = box_along(sounding->probe.point, sounding->probe.normal, sounding->least,
                                    sounding->most);
        sounding->has_found = true;
    }
}

bool nearest_find_outermost(const Nearest *nearest, Probe probe, double least, double most,
                            Hit *hit) {
    Sounding sounding = {nearest,
                         probe,
                         least,
                         most,
                         hit,
                         MAX_LEAVES_SEARCHED,
                         box_along(probe.point, probe.normal, least, most)};
    sound(&sounding, 1, nearest->items, nearest->model->triangle_count);
    return sounding.has_found;
}
