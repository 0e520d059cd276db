#ifndef LITCUBE_SUBJECT_PRELIGHT_H
#define LITCUBE_SUBJECT_PRELIGHT_H

#include "scene/scene.h"

/* Paints the starting pose's light into new textures, which take the place of all of each face's
 * layers. For faces that show the whole of their texture. */
bool prelight_faces(Scene *scene, Error *error);

#endif
