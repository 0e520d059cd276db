/* Wavefront OBJ. assimp reads it too, but we parse it ourselves: OBJ is the format that people edit
 * by hand and pass between systems, and assimp names no line in its errors, lets some bad numbers
 * through, and drops the offset and scale of a texture. */
#ifndef LITCUBE_READERS_OBJ_H
#define LITCUBE_READERS_OBJ_H

#include "readers/draft.h"

bool obj_read(Draft *draft, Error *error);

#endif
