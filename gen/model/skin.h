/* A model's paint, looked up by position, so that facets can be merged and cut without UVs. */
#ifndef LITCUBE_MODEL_SKIN_H
#define LITCUBE_MODEL_SKIN_H

#include "model/facet.h"
#include "model/paint.h"

#define NO_TRIANGLE UINT32_MAX

/* From a model's own units to the scene's px. */
typedef struct {
    Vec3 centre;
    double scale;
} Placement;

/* One side of a model's triangle. */
typedef struct {
    const ModelTriangle *triangle;
    Vec3 origin, to_second, to_third; /* dot products with these are barycentric coordinates */
    double texels_per_px;
    uint32_t next; /* of those that paint one facet */
} SkinTriangle;

/* Set the first three fields, and zero the rest. */
typedef struct {
    const Model *model;
    bool is_double_sided, is_pixelated;
    SkinTriangle *triangles;
} Skin;

/* Centres the model's bounding box, and makes its longest side `size`. */
Placement placement_of(const Model *model, double size);
Vec3 placement_apply(Placement placement, const ModelVertex *vertex);

/* Adds a facet for each side of a triangle that shows. */
bool skin_wrap(Skin *skin, Placement placement, Facets *facets, Error *error);
void skin_free(Skin *skin);

/* Reads one facet's paint. It remembers the last triangle, which usually holds the next point. */
typedef struct {
    const Skin *skin;
    uint32_t first, last;
} Brush;

Brush skin_brush(const Skin *skin, const Facet *facet);

/* A point outside the facet has the colour of its edge. */
Color brush_color(Brush *brush, Vec3 point);

/* The finest texture on a facet, or 0 if it has none. */
double skin_texels_per_px(const Skin *skin, const Facet *facet);

/* Sets the facet's cover, its colour, and whether that colour is all it needs. */
void skin_survey(const Skin *skin, Facet *facet);

#endif
