/* Ear clipping. A queue holds the corners that may have become ears, and a k-d tree the inward
 * corners that may lie inside one, so that neither step looks at the whole outline. */
#include "readers/polygon.h"

#include <stdlib.h>

#define MAX_STEPS_PER_CORNER 2000

typedef struct {
    double at[2];
} Point2d;

typedef struct Corner {
    Point2d point;
    uint32_t vertex;
    bool is_queued, is_clipped;
    struct Corner *before, *after, *next_queued;
} Corner;

typedef struct {
    Point2d low, high;
} Bounds2d;

/* A node of the tree is the middle of its range, and its box holds the whole range. */
typedef struct {
    const Corner *corner;
    Bounds2d box;
} RingNode;

typedef struct {
    RingNode *nodes;
    size_t node_count, steps;
    Corner *first_queued, *last_queued;
    uint32_t material;
    Buffer *triangles;
} Clipper;

/* Positive for a left turn. */
static double turn(Point2d a, Point2d b, Point2d c) {
    return (b.at[0] - a.at[0]) * (c.at[1] - a.at[1]) - (b.at[1] - a.at[1]) * (c.at[0] - a.at[0]);
}

static double turn_at(const Corner *corner) {
    return turn(corner->before->point, corner->point, corner->after->point);
}

static bool is_same(Point2d a, Point2d b) {
    return a.at[0] == b.at[0] && a.at[1] == b.at[1];
}

static Bounds2d box_with(Bounds2d box, Point2d point) {
    for (int axis = 0; axis < 2; axis++) {
        box.low.at[axis] = fmin(box.low.at[axis], point.at[axis]);
        box.high.at[axis] = fmax(box.high.at[axis], point.at[axis]);
    }
    return box;
}

/* Drops the axis that the face is most square to, so that its outline runs counter-clockwise. */
static void flatten(const ModelVertex *vertices, const uint32_t *indices, size_t count,
                    Corner *ring) {
    Vec3 origin = vertex_position(&vertices[indices[0]]), sum = {0};
    for (size_t i = 2; i < count; i++)
        sum = vec3_add(sum, vec3_cross(vec3_sub(vertex_position(&vertices[indices[i - 1]]), origin),
                                       vec3_sub(vertex_position(&vertices[indices[i]]), origin)));
    double normal[3] = {sum.x, sum.y, sum.z};
    int axis = fabs(sum.x) > fabs(sum.y) ? 0 : 1;
    axis = fabs(normal[axis]) > fabs(sum.z) ? axis : 2;
    for (size_t i = 0; i < count; i++) {
        const float *position = vertices[indices[i]].position;
        ring[i] = (Corner){
            .point = {{position[(axis + 1) % 3],
                       copysign(1, normal[axis]) * position[(axis + 2) % 3]}},
            .vertex = indices[i],
            .before = &ring[(i + count - 1) % count],
            .after = &ring[(i + 1) % count],
        };
    }
}

static int compare_on(int axis, const RingNode *a, const RingNode *b) {
    double first = a->corner->point.at[axis], second = b->corner->point.at[axis];
    return first != second ? (first > second) - (first < second) : a->corner < b->corner ? -1 : 1;
}

static int compare_across(const void *a, const void *b) {
    return compare_on(0, a, b);
}

static int compare_down(const void *a, const void *b) {
    return compare_on(1, a, b);
}

static void build_tree(RingNode *nodes, size_t count) {
    if (count == 0)
        return;
    Bounds2d box = {nodes->corner->point, nodes->corner->point};
    for (size_t i = 1; i < count; i++)
        box = box_with(box, nodes[i].corner->point);
    int axis = box.high.at[1] - box.low.at[1] > box.high.at[0] - box.low.at[0];
    qsort(nodes, count, sizeof *nodes, axis == 0 ? compare_across : compare_down);
    nodes[count / 2].box = box;
    build_tree(nodes, count / 2);
    build_tree(nodes + count / 2 + 1, (count - 1) / 2);
}

static bool touches(const Point2d ear[3], Bounds2d box) {
    for (int axis = 0; axis < 2; axis++) {
        double low = box.low.at[axis], high = box.high.at[axis];
        if ((ear[0].at[axis] < low && ear[1].at[axis] < low && ear[2].at[axis] < low) ||
            (ear[0].at[axis] > high && ear[1].at[axis] > high && ear[2].at[axis] > high))
            return false;
    }
    for (int i = 0; i < 3; i++) {
        Point2d from = ear[i], to = ear[(i + 1) % 3];
        Point2d leftmost = {{(to.at[1] > from.at[1] ? box.low : box.high).at[0],
                             (to.at[0] > from.at[0] ? box.high : box.low).at[1]}};
        if (turn(from, to, leftmost) < 0)
            return false;
    }
    return true;
}

static bool is_blocked(const Point2d ear[3], const RingNode *nodes, size_t count, size_t *steps) {
    if (count == 0 || !touches(ear, nodes[count / 2].box))
        return false;
    ++*steps;
    const Corner *corner = nodes[count / 2].corner;
    Point2d point = corner->point;
    /* An outline that runs in to a hole and out again passes through some points twice. */
    if (!corner->is_clipped && !is_same(point, ear[0]) && !is_same(point, ear[1]) &&
        !is_same(point, ear[2]) && touches(ear, (Bounds2d){point, point}))
        return true;
    return is_blocked(ear, nodes, count / 2, steps) ||
           is_blocked(ear, nodes + count / 2 + 1, (count - 1) / 2, steps);
}

static bool is_ear(Clipper *clipper, const Corner *corner) {
    Point2d ear[3] = {corner->before->point, corner->point, corner->after->point};
    double bend = turn_at(corner);
    if (bend != 0)
        return bend > 0 && !is_blocked(ear, clipper->nodes, clipper->node_count, &clipper->steps);
    /* A repeated point or a spike can go. A corner on a straight edge stays, or a crack opens. */
    double onward = 0;
    for (int axis = 0; axis < 2; axis++)
        onward += (ear[1].at[axis] - ear[0].at[axis]) * (ear[2].at[axis] - ear[1].at[axis]);
    return onward <= 0;
}

static void enqueue(Clipper *clipper, Corner *corner) {
    if (corner->is_queued)
        return;
    corner->is_queued = true;
    corner->next_queued = NULL;
    *(clipper->first_queued ? &clipper->last_queued->next_queued : &clipper->first_queued) = corner;
    clipper->last_queued = corner;
}

static void clip(Clipper *clipper, Corner *corner) {
    ModelTriangle triangle = {{corner->before->vertex, corner->vertex, corner->after->vertex},
                              clipper->material};
    buffer_append(clipper->triangles, &triangle, sizeof triangle);
    corner->is_clipped = true;
    corner->before->after = corner->after;
    corner->after->before = corner->before;
}

/* Clips ears for as long as there are any, and moves *start to a corner that is left. */
static bool clip_ears(Clipper *clipper, Corner **start, size_t count, Error *error) {
    Corner *ring = *start;
    for (size_t i = 0; i < count; i++)
        if (turn_at(&ring[i]) <= 0)
            clipper->nodes[clipper->node_count++].corner = &ring[i];
    build_tree(clipper->nodes, clipper->node_count);
    /* Every other corner first: ears that are not neighbours make fewer slivers. */
    for (size_t first = 0; first < 2; first++)
        for (size_t i = first; i < count; i += 2)
            enqueue(clipper, &ring[i]);
    for (size_t left = count; left > 3 && clipper->first_queued;) {
        Corner *corner = clipper->first_queued;
        clipper->first_queued = corner->next_queued;
        corner->is_queued = false;
        if (clipper->steps / MAX_STEPS_PER_CORNER > count)
            return FAIL(error, "the face is too tangled; export the model as triangles");
        if (!is_ear(clipper, corner))
            continue;
        clip(clipper, corner);
        left--;
        enqueue(clipper, corner->before);
        enqueue(clipper, corner->after);
        *start = corner->after;
    }
    return true;
}

bool polygon_triangulate(const ModelVertex *vertices, const uint32_t *corners, size_t count,
                         uint32_t material, Buffer *triangles, Error *error) {
    Clipper clipper = {.material = material, .triangles = triangles};
    Corner *ring = malloc(count * sizeof *ring), *start = ring;
    if (!ring)
        return FAIL_MEMORY(error);
    flatten(vertices, corners, count, ring);
    bool is_convex = true, ok = true;
    for (size_t i = 0; count > 3 && i < count; i++)
        is_convex &= turn_at(&ring[i]) >= 0 && !is_same(ring[i].point, ring[i].after->point);
    if (!is_convex) {
        clipper.nodes = malloc(count * sizeof *clipper.nodes);
        ok = clipper.nodes ? clip_ears(&clipper, &start, count, error) : FAIL_MEMORY(error);
    }
    /* What is left is convex, or else crosses itself and has no right answer. */
    while (ok && start->after != start->before)
        clip(&clipper, start->after);
    free(clipper.nodes);
    free(ring);
    return ok && (!triangles->failed || FAIL_MEMORY(error));
}
