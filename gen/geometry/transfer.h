/* Paints a shape with an original's surface: as it is, or in studio light. */
#ifndef LITCUBE_GEOMETRY_TRANSFER_H
#define LITCUBE_GEOMETRY_TRANSFER_H

#include "geometry/openness.h"
#include "geometry/original.h"

/* Start with {0}. */
typedef struct {
    const Original *original;
    const Model *shape; /* the original's own model, or what model_simplify made of it */
    Openness openness;
    double grain;    /* a length that is too small to see, in the model's units */
    double reach;    /* how far over the surface another layer is looked for */
    double fineness; /* the samples in such a unit that the paint needs */
} Transfer;

/* On one of the shape's triangles. */
typedef struct {
    size_t triangle;
    Vec3 weights;
    bool is_back;
} ShapePoint;

/* Where on the original the last point was, which the next is likely to be near. Start with {0}. */
typedef struct {
    Hit hit;
    int uses_left;
} Trail;

/* `deviation` is as in Simplified. `posed` is the shape in the pose whose hollows are to be
 * darkened, with normals. The caller frees `transfer` even on failure. */
bool transfer_init(Transfer *transfer, const Original *original, const Model *shape,
                   double deviation, const Model *posed, OpennessOptions options, Error *error);
void transfer_free(Transfer *transfer);

/* Both are safe on any thread. The first is for an original that is lit. */
OpenPoint transfer_point(const Transfer *transfer, ShapePoint point, Trail *trail);
Color transfer_color(const Transfer *transfer, ShapePoint point, Trail *trail);

#endif
