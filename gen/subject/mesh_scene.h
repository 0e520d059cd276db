#ifndef LITCUBE_SUBJECT_MESH_SCENE_H
#define LITCUBE_SUBJECT_MESH_SCENE_H

#include "subject/mesh.h"

/* A Subject's make_scene, for a Mesh that has triangles. */
bool mesh_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error);

#endif
