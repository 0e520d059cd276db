/* Ambient occlusion over a model's surface. It changes slowly, so it is worked out on a coarse
 * lattice on each triangle. */
#ifndef LITCUBE_GEOMETRY_OPENNESS_H
#define LITCUBE_GEOMETRY_OPENNESS_H

#include "geometry/model.h"

typedef struct {
    struct Lattice *lattices;
    float *values;
} Openness;

typedef struct {
    bool has_backs; /* even where its material is not double-sided */
    double scale;   /* of the lattice's usual fineness */
    int jobs;
} OpennessOptions;

/* The model needs its normals. `blocks` says for each triangle whether it stops light. The caller
 * frees `openness` even on failure. */
bool openness_init(Openness *openness, const Model *model, const bool *blocks,
                   OpennessOptions options, Error *error);
void openness_free(Openness *openness);

/* From 0, for a point that is shut in, to 1. `weights` are those of the triangle's corners. */
double openness_at(const Openness *openness, size_t triangle, Vec3 weights, bool is_back);

#endif
