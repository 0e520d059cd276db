/* The geometry of one triangle of a model. */
#ifndef LITCUBE_GEOMETRY_CORNERS_H
#define LITCUBE_GEOMETRY_CORNERS_H

#include "geometry/model.h"

typedef struct {
    Vec3 a, b, c;
} Corners;

static inline Corners corners_of(const Model *model, size_t triangle) {
    const uint32_t *at = model->triangles[triangle].corners;
    return (Corners){vertex_position(&model->vertices[at[0]]),
                     vertex_position(&model->vertices[at[1]]),
                     vertex_position(&model->vertices[at[2]])};
}

/* For a model that has normals. */
static inline Corners corner_normals_of(const Model *model, size_t triangle) {
    const CornerNormals *n = &model->normals[triangle];
    return (Corners){{n->at[0][0], n->at[0][1], n->at[0][2]},
                     {n->at[1][0], n->at[1][1], n->at[1][2]},
                     {n->at[2][0], n->at[2][1], n->at[2][2]}};
}

/* Its length is twice the area. */
static inline Vec3 corners_normal(Corners corners) {
    return vec3_cross(vec3_sub(corners.b, corners.a), vec3_sub(corners.c, corners.a));
}

static inline Vec3 corners_mix(Corners corners, Vec3 weights) {
    return vec3_combine(corners.a, corners.b, corners.c, weights);
}

/* The weights of the point in the triangle's plane that is nearest to `point`. */
Vec3 corners_weights(Corners corners, Vec3 point);

/* The weights of the triangle's point that is nearest to `point`. */
Vec3 corners_nearest(Corners corners, Vec3 point);

/* Where a line meets the triangle's plane, at `distance` along `way`, which has length 1. */
typedef struct {
    Vec3 weights;
    double distance;
} Crossing;

/* Fails unless the triangle looks along `way`, to within about 70 degrees. */
bool corners_cross(Corners corners, Vec3 from, Vec3 way, Crossing *crossing);

static inline bool crossing_is_inside(const Crossing *crossing) {
    return crossing->weights.x > -1e-6 && crossing->weights.y > -1e-6 &&
           crossing->weights.z > -1e-6;
}

typedef struct {
    Vec3 low, high;
} Box3;

#define NO_BOX ((Box3){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline Box3 box_around(Box3 box, Vec3 p) {
    return (Box3){{fmin(box.low.x, p.x), fmin(box.low.y, p.y), fmin(box.low.z, p.z)},
                  {fmax(box.high.x, p.x), fmax(box.high.y, p.y), fmax(box.high.z, p.z)}};
}

/* Around a model's triangles, or around the points of a cloud. */
Box3 model_bounds(const Model *model);

double triangle_area(const Model *model, size_t triangle);
double model_area(const Model *model);

/* How many of its texture's texels a triangle shows, or 0 if it has none. */
double triangle_texels(const Model *model, const ModelTriangle *triangle);

#endif
