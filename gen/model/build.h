/* A model on its way to becoming a scene. */
#ifndef LITCUBE_MODEL_BUILD_H
#define LITCUBE_MODEL_BUILD_H

#include "model/model.h"

typedef struct {
    const ModelOptions *options;
    const Request *request;
    Fidelity fidelity;
    Scene *scene;
    Placement placement;
    SurfacePaint surface;
    Facets facets;
} ModelBuild;

static inline bool is_on_a_budget(const ModelBuild *build) {
    return build->fidelity.quality < build->request->encoding.quality || build->fidelity.scale < 1;
}

static inline bool is_plain_box(const ModelBuild *build, const Facet *facet) {
    return facet->is_plain && build->options->faces != FACES_ATLAS;
}

/* Makes a face of each facet: a box of one colour, or a cell of the atlas, which it paints. */
bool build_paint_faces(ModelBuild *build, Report *report, Error *error);

#endif
