/* Finds the point of a model's surface that is nearest to a given one. */
#ifndef LITCUBE_MODEL_NEAREST_H
#define LITCUBE_MODEL_NEAREST_H

#include "model/model.h"

typedef struct {
    const Model *model;
    struct NearestItem *items;
    struct NearestBox *boxes;
} Nearest;

typedef struct {
    Vec3 point, normal;
    /* Added to the squared distance of a face that looks the other way, so that the back of a thin
     * wall is not taken for its front. */
    double back_penalty;
} Probe;

typedef struct {
    size_t triangle;
    Vec3 weights; /* of its corners */
    double distance_squared;
} Hit;

/* The model needs at least one triangle, and must outlive the index. */
bool nearest_init(Nearest *nearest, const Model *model, Error *error);
void nearest_free(Nearest *nearest);

/* `guess` is any triangle; a near one makes the search quicker. */
Hit nearest_find(const Nearest *nearest, Probe probe, size_t guess);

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

#endif
