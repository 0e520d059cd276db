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

/* Its length is twice the area. */
static inline Vec3 corners_normal(Corners corners) {
    return vec3_cross(vec3_sub(corners.b, corners.a), vec3_sub(corners.c, corners.a));
}

static inline Vec3 corners_mix(Corners corners, Vec3 weights) {
    return vec3_combine(corners.a, corners.b, corners.c, weights);
}

/* The weights of the triangle's point that is nearest to `point`. */
Vec3 corners_nearest(Corners corners, Vec3 point);

double triangle_area(const Model *model, size_t triangle);
double model_area(const Model *model);

#endif
