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

/* A moving face is placed by a Posture, which cannot be projective. */
static inline bool is_affine_only(const ModelBuild *build) {
    return build->options->faces == FACES_ATLAS || build->surface.tracks;
}

static inline bool is_plain_box(const ModelBuild *build, const Facet *facet) {
    return facet->is_plain && !is_affine_only(build);
}

/* Chooses how the faces come to cover one another, and arranges them for it. Drops hidden facets,
 * cuts and orders the rest, appends any Tiers, and reports its choice. */
bool build_arrange_depth(ModelBuild *build, Depth *depth, Buffer *tiers, Report *report,
                         Error *error);

/* Makes a face of each facet: a box of one colour, or a cell of the atlas, which it paints. */
bool build_paint_faces(ModelBuild *build, Report *report, Error *error);

#endif
