#ifndef LITCUBE_GEOMETRY_SIMPLIFY_H
#define LITCUBE_GEOMETRY_SIMPLIFY_H

#include "geometry/model.h"

/* Makes a new model of at most `max_triangles`, which borrows the textures of `model`, and may have
 * one of its own. Of a point cloud it keeps that many points. */
bool model_simplify(const Model *model, size_t max_triangles, Model *out, Error *error);

/* The same, showing its progress. */
bool model_simplify_reporting(const Model *model, size_t max_triangles, const Report *report,
                              Model *out, Error *error);

#endif
