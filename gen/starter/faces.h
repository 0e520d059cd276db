/* The place, the size and the paint of a starter's faces. */
#ifndef LITCUBE_STARTER_FACES_H
#define LITCUBE_STARTER_FACES_H

#include "base/bundle.h"
#include "markup/form.h"
#include "scene/scene.h"

typedef struct {
    const char *rules, *pictures;    /* a line for each face, and for each picture */
    const char *inset, *move, *fill; /* values in the rule for all faces */
} StarterFaces;

/* A folder's pictures go into `files`. */
StarterFaces starter_faces(Arena *arena, const Scene *scene, const Form *form, Bundle *files);

#endif
