#ifndef LITCUBE_SUBJECT_PANO_SCENE_H
#define LITCUBE_SUBJECT_PANO_SCENE_H

#include "subject/subject.h"

/* A Subject's make_scene, for a Pano. For a folder it also replaces the Pano's pyramid. */
bool pano_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error);

#endif
