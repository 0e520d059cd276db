#ifndef LITCUBE_SUBJECT_CLOUD_SCENE_H
#define LITCUBE_SUBJECT_CLOUD_SCENE_H

#include "subject/mesh.h"

/* A Subject's make_scene, for a Mesh's vertices. Each is an unlit square that faces the viewer. */
bool cloud_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                      Report *report, Error *error);

#endif
