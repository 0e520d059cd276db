#ifndef LITCUBE_GEOMETRY_SIMPLIFY_H
#define LITCUBE_GEOMETRY_SIMPLIFY_H

#include "geometry/model.h"

/* Start with {0}. */
typedef struct {
    Model model;      /* it borrows the textures of its source */
    bool has_paint;   /* without it the model has normals, and needs a Transfer to be painted */
    double deviation; /* from its source: the mean, in parts of the square root of the area */
} Simplified;

typedef struct {
    size_t max_triangles; /* or points, of a cloud */
    bool wants_paint;     /* where keeping the paint's seams does not hold the shape back */
    const Report *report; /* hears of the progress */
} Simplifying;

/* For a model that has more than is asked for. The caller frees `out->model`, even on failure. */
bool model_simplify(const Model *model, Simplifying how, Simplified *out, Error *error);

#endif
