/* Paints a shape with an original's surface, in studio light. */
#ifndef LITCUBE_GEOMETRY_BAKE_H
#define LITCUBE_GEOMETRY_BAKE_H

#include "geometry/openness.h"
#include "geometry/original.h"

/* Start with {0}. */
typedef struct {
    const Original *original;
    const Model *shape; /* the original's own model, or what original_simplify made of it */
    Openness openness;
    double grain;    /* a length that is too small to see, in the model's units */
    double fineness; /* the samples in such a unit that the paint needs */
} Bake;

/* On one of the shape's triangles. */
typedef struct {
    size_t triangle;
    Vec3 weights;
    bool is_back;
} BakePoint;

/* Where on the original the last point was, which the next is likely to be near. Start with {0}. */
typedef struct {
    Hit hit;
    int uses_left;
} Trail;

/* The caller frees `bake` even on failure. */
bool bake_init(Bake *bake, const Original *original, const Model *shape, bool has_backs, int jobs,
               Error *error);
void bake_free(Bake *bake);

/* Safe on any thread. */
Color bake_color(const Bake *bake, BakePoint point, Trail *trail);

#endif
