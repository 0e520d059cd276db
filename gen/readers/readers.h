/* A model's files as triangles. */
#ifndef LITCUBE_READERS_READERS_H
#define LITCUBE_READERS_READERS_H

#include "geometry/model.h"

/* Reads OBJ, glTF, GLB, STL or PLY. The report lists each file that was read, and what was dropped.
 * On failure the model is empty. */
bool model_load(Model *model, const char *path, UpAxis up, Report *report, Error *error);

#endif
