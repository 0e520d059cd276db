/* Making and tidying a model's triangles and vertices. */
#ifndef LITCUBE_GEOMETRY_WELD_H
#define LITCUBE_GEOMETRY_WELD_H

#include "geometry/model.h"

/* Zeroed vertices and triangles, and a copy of the materials of `like`. The caller frees `model`
 * even on failure. */
bool model_init_like(Model *model, const Model *like, size_t vertex_count, size_t triangle_count,
                     Error *error);

/* Whether the triangle is wider than the rounding of its coordinates. */
bool triangle_has_area(const ModelVertex *vertices, const ModelTriangle *triangle);

/* Joins equal vertices, drops unused ones, and numbers the rest in order of use. So files that
 * describe the same triangles give the same model. */
bool model_weld(Model *model, Error *error);

/* meshoptimizer throws when memory runs out, which C cannot catch. Ask this before calling it. */
bool scratch_is_available(size_t bytes, Error *error);

#endif
