/* What hides what, found by drawing facets with a depth buffer. */
#ifndef LITCUBE_MODEL_OCCLUSION_H
#define LITCUBE_MODEL_OCCLUSION_H

#include "model/ordering.h"
#include "model/views.h"

/* Shares of the model's pixels. */
typedef struct {
    double mean, worst;
} WrongPixels;

typedef struct {
    float nearness; /* 1 / depth, so that zeroed memory is infinitely far */
    uint32_t facet;
} PixelCover;

/* Finds the nearest solid facet at each of the camera's pixels. `covers` starts as zeroes. */
void occlusion_cover(const Facets *facets, const Camera *camera, PixelCover *covers);

/* Drops the facets that no view shows. */
bool occlusion_drop_hidden(Facets *facets, const Views *views, Error *error);

/* Adds a constraint for each pixel where one facet must cover another, and counts the model's
 * pixels. */
bool occlusion_constraints(const Facets *facets, const Views *views, int jobs,
                           Constraints *constraints, double *pixels, Error *error);

/* Where painting the facets in their order leaves another than the nearest on top. */
bool occlusion_measure(const Facets *facets, const Views *views, WrongPixels *wrong, Error *error);

/* Points to look for. One that lies at most `skin` px behind a facet still shows. */
typedef struct {
    const Vec3 *points;
    size_t count;
    double skin;
    bool *seen; /* the result, for each */
} Sighting;

bool occlusion_sight(const Facets *facets, const Views *views, size_t view, Sighting sighting,
                     Error *error);

#endif
