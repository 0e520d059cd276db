/* Chooses how a model's faces come to cover one another, and arranges them for it. */
#ifndef LITCUBE_SUBJECT_MESH_DEPTH_H
#define LITCUBE_SUBJECT_MESH_DEPTH_H

#include "subject/mesh.h"

/* Drops hidden facets, cuts and orders the rest, appends any Tiers, and reports its choice. */
bool depth_arrange(Facets *facets, Sort sort, const Request *request, Depth *depth, Buffer *tiers,
                   Report *report, Error *error);

/* Whether the pose must come from custom properties: on each face, keyframes hold only a yaw. */
bool depth_needs_properties(const Scene *scene);

#endif
