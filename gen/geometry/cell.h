/* One cell of the atlas. */
#ifndef LITCUBE_GEOMETRY_CELL_H
#define LITCUBE_GEOMETRY_CELL_H

#include "geometry/surface_paint.h"

/* Where the box is larger than the facet, the outline is in the alpha channel. */
typedef enum {
    CELL_WHOLE,
    CELL_HALF, /* a triangle, cut off along the diagonal, which compresses to almost nothing */
    CELL_CUT
} CellShape;

typedef struct {
    const Facet *facet;
    Vec3 gain; /* multiplies red, green and blue */
    /* The rest is set by atlas_paint. */
    Vec3 corners[4]; /* of the box in space: top left, top right, bottom right, bottom left */
    CellShape shape;
    double across, down; /* texels wanted */
    Region region;       /* its width and height are even */
} Cell;

typedef struct {
    double texels_per_px;            /* at most; smooth paint gets fewer */
    double texels_per_px_of_outline; /* at least, where the alpha channel holds an edge */
    int longest_side;
    bool is_affine; /* no box is projective */
    int jobs;
    int most_samples; /* along each side of a texel */
} AtlasOptions;

/* The most quad_distortion that a box can have without a projective matrix. */
#define AFFINE_DISTORTION 1.001

/* Texels of the cell's own paint around it, which keep its neighbours from bleeding in. */
#define GUTTER 1

/* Chooses the cell's box, and the texels that it wants. */
void cell_plan(Cell *cell, const SurfacePaint *surface, AtlasOptions options);

/* Fills the cell's region and its gutter. */
void cell_paint(const Cell *cell, const SurfacePaint *surface, int most_samples, Image *atlas);

#endif
