/* A model as its file gives it, ready to lend its paint and its detail to a simpler shape. */
#ifndef LITCUBE_GEOMETRY_ORIGINAL_H
#define LITCUBE_GEOMETRY_ORIGINAL_H

#include "geometry/nearest.h"
#include "geometry/studio.h"

typedef struct {
    double crease; /* degrees; see model_fill_normals */
    double exposure;
    bool is_pixelated;
} OriginalOptions;

/* Start with {0}. */
typedef struct {
    const Model *model;
    Nearest nearest;
    Studio studio;
    double fineness; /* texels or triangles in one of the model's units, on average */
    bool is_pixelated;
} Original;

/* Fills in the model's normals, and chooses the studio's look for it. The model has triangles. */
bool original_init(Original *original, Model *model, OriginalOptions options, Error *error);
void original_free(Original *original);

/* Simplifies the shape alone, which no seam in the paint can then hold back. The result has
 * normals, and its paint means nothing. The caller frees `shape` even on failure. */
bool original_simplify(const Model *model, size_t max_triangles, const Report *report, Model *shape,
                       Error *error);

#endif
