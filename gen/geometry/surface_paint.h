/* A model's paint, looked up by position, so that facets can be merged and cut without UVs. */
#ifndef LITCUBE_GEOMETRY_SURFACE_PAINT_H
#define LITCUBE_GEOMETRY_SURFACE_PAINT_H

#include "geometry/facet.h"
#include "geometry/transfer.h"

#define NO_TRIANGLE UINT32_MAX

/* From a model's own units to the scene's px. */
typedef struct {
    Vec3 centre; /* in those units */
    double scale;
} Placement;

/* One side of a model's triangle. */
typedef struct {
    const ModelTriangle *triangle;
    Vec3 origin, to_second, to_third; /* dot products with these are barycentric coordinates */
    double texels_per_px;
    uint32_t next; /* of those that paint one facet */
    bool is_back;
} PaintedTriangle;

/* Set all but `triangles`. */
typedef struct {
    const Model *model;
    bool is_double_sided, is_pixelated;
    int jobs;
    const Transfer *transfer; /* paints the model in place of its materials; or NULL */
    const uint32_t *tracks;   /* for each of the model's triangles, its facets'; or NULL */
    PaintedTriangle *triangles;
} SurfacePaint;

static inline bool surface_is_in_studio(const SurfacePaint *surface) {
    return surface->transfer && surface->transfer->original->is_lit;
}

/* Centres a box, and makes its longest side `size`. */
Placement placement_of(Box3 box, double size);
Vec3 placement_point(Placement placement, Vec3 point);
Vec3 placement_apply(Placement placement, const ModelVertex *vertex);

/* Adds a facet for each side of a triangle that shows. */
bool surface_paint_wrap(SurfacePaint *surface, Placement placement, Facets *facets, Error *error);
void surface_paint_free(SurfacePaint *surface);

/* Reads one facet's paint. It remembers the last triangle, which usually holds the next point. */
typedef struct {
    const SurfacePaint *surface;
    uint32_t first, last;
    Trail trail;
} Brush;

Brush surface_paint_brush(const SurfacePaint *surface, const Facet *facet);

/* A point outside the facet counts as one on its edge. */
ShapePoint brush_find(Brush *brush, Vec3 point);
Color brush_color(Brush *brush, Vec3 point);

/* The finest texture on a facet, or 0 if it has none. */
double surface_paint_texels_per_px(const SurfacePaint *surface, const Facet *facet);

/* Sets each facet's cover, its colour, and whether that colour is all it needs. Call it again after
 * cutting, which may leave pieces of one colour. */
void surface_paint_survey(const SurfacePaint *surface, Facets *facets);

#endif
