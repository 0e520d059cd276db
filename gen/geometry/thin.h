/* Keeps an even sample of a model. The caller frees `out` even on failure. */
#ifndef LITCUBE_GEOMETRY_THIN_H
#define LITCUBE_GEOMETRY_THIN_H

#include "geometry/model.h"

/* For a cloud of more than `count` points. */
bool thin_points(const Model *model, size_t count, Model *out, Error *error);

/* Each triangle that is kept grows to stand for those around it that are not. */
bool thin_triangles(const Model *model, size_t max_count, Model *out, Error *error);

#endif
