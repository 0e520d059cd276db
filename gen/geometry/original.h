/* A model as its file gives it, ready to lend its paint and its detail to a simpler shape. */
#ifndef LITCUBE_GEOMETRY_ORIGINAL_H
#define LITCUBE_GEOMETRY_ORIGINAL_H

#include "geometry/adjacency.h"
#include "geometry/nearest.h"
#include "geometry/studio.h"

typedef struct {
    bool is_lit;   /* by the studio; without it the next two do not count */
    double crease; /* degrees; see model_fill_normals */
    double exposure;
    bool is_pixelated;
    int jobs;
} OriginalOptions;

/* Start with {0}. */
typedef struct {
    const Model *model;
    Nearest nearest;
    Adjacency adjacency;
    Studio studio;
    double fineness;   /* texels or triangles in one of the model's units, on average */
    double flat_share; /* of the surface, with one normal for a whole triangle */
    bool is_lit, is_pixelated, is_opaque;
} Original;

/* The model has triangles. If it is lit, this fills in its normals and chooses the studio's look.
 */
bool original_init(Original *original, Model *model, OriginalOptions options, Error *error);
void original_free(Original *original);

#endif
