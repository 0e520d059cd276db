/* Ambient occlusion: how much of the studio's light reaches a point past a model. */
#ifndef LITCUBE_GEOMETRY_SKY_VIEW_H
#define LITCUBE_GEOMETRY_SKY_VIEW_H

#include "geometry/model.h"

/* The model as seen from many directions, each as a map of depths. */
typedef struct {
    struct DepthMap *maps;
    Vec3 centre;
    double scale; /* texels for each of the model's units */
} SkyView;

/* Only the triangles that `blocks` marks stop light. The caller frees `view` even on failure. */
bool sky_view_init(SkyView *view, const Model *model, const bool *blocks, int jobs, Error *error);
void sky_view_free(SkyView *view);

/* From 0, for a point that is shut in, to 1. */
double sky_view_openness(const SkyView *view, Vec3 point, Vec3 normal);

#endif
