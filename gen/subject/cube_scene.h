#ifndef LITCUBE_SUBJECT_CUBE_SCENE_H
#define LITCUBE_SUBJECT_CUBE_SCENE_H

#include "subject/subject.h"

/* A Subject's make_scene, for a Cube. */
bool cube_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error);

#endif
