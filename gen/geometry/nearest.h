/* Finds the point of a model's surface that is nearest to a given one. */
#ifndef LITCUBE_GEOMETRY_NEAREST_H
#define LITCUBE_GEOMETRY_NEAREST_H

#include "geometry/corners.h"

typedef struct {
    const Model *model;
    struct NearestItem *items;
    uint32_t *places; /* of each triangle among the items */
    struct NearestNode *nodes;
    Buffer turned;
    double tie; /* a squared distance too small to matter */
} Nearest;

typedef struct {
    Vec3 point, normal;
    /* Added to the squared distance of a face that looks the other way, so that the back of a thin
     * wall is not taken for its front. */
    double back_penalty;
    /* Added in step with how far a face leans from `normal`, which must then have length 1: all of
     * it at a right angle. It keeps the two sides of a sharp edge apart. */
    double lean_penalty;
} Probe;

typedef struct {
    size_t triangle;
    Vec3 weights; /* of its corners */
    double distance_squared;
} Hit;

/* The model needs at least one triangle, and must outlive the index. */
bool nearest_init(Nearest *nearest, const Model *model, Error *error);
void nearest_free(Nearest *nearest);

/* Returns `known` unless something is nearer. Its distance may be INFINITY and its triangle any,
 * but the nearer they are, the quicker the search. */
Hit nearest_find(const Nearest *nearest, Probe probe, Hit known);

/* Looks along the probe's normal, from `least` to `most`, for the farthest triangle that looks the
 * same way. */
bool nearest_find_outermost(const Nearest *nearest, Probe probe, double least, double most,
                            Hit *hit);

#define NO_HIT ((Hit){0, {1, 0, 0}, INFINITY})

#endif
