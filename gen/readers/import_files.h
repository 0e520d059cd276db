/* Runs assimp on files that we open for it, so that a model's buffers are found by the same rules
 * as its textures, and are listed in the report. */
#ifndef LITCUBE_READERS_IMPORT_FILES_H
#define LITCUBE_READERS_IMPORT_FILES_H

#include "readers/import_check.h"

#include <assimp/scene.h>

/* NULL on failure. The caller passes the scene to aiReleaseImport. */
const struct aiScene *import_scene(Draft *draft, ImportFormat format, Error *error);

#endif
