/* Paints facets into the cells of one picture. */
#ifndef LITCUBE_MODEL_ATLAS_H
#define LITCUBE_MODEL_ATLAS_H

#include "model/skin.h"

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
    double texels_per_px; /* at most; smooth paint gets fewer */
    int longest_side;
    bool is_affine; /* no box is projective */
    int jobs;
} AtlasOptions;

/* The caller frees `atlas`, even after a failure. */
bool atlas_paint(const Skin *skin, Cell *cells, size_t count, AtlasOptions options, Image *atlas,
                 Error *error);

#endif
