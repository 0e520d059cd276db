/* Keeps an even sample of a model, or of its crowded parts. The caller frees `out` even on failure.
 */
#ifndef LITCUBE_GEOMETRY_THIN_H
#define LITCUBE_GEOMETRY_THIN_H

#include "geometry/model.h"

/* For a cloud of more than `count` points. */
bool thin_points(const Model *model, size_t count, Model *out, Error *error);

/* Each triangle that is kept grows to stand for those around it that are not. */
bool thin_triangles(const Model *model, size_t max_count, Model *out, Error *error);

/* Indexed triangles, whose vertices each start with a ModelVertex's position. */
typedef struct {
    void *vertices;
    size_t vertex_count, vertex_size;
    uint32_t *indices;
    size_t index_count;
} TriangleList;

/* Collapsing edges takes time by the square of the triangles around a vertex. If that would be
 * long, this joins the points on the rims of large fans that share a cell of a grid, `cells` across
 * the model. It sets *is_thinned, and leaves vertices unused. */
bool thin_fans(TriangleList *list, unsigned cells, bool *is_thinned, Error *error);

#endif
