/* Version 1 of glTF, which keeps its items by name and describes materials for shaders. */
#ifndef LITCUBE_READERS_GLTF_LEGACY_H
#define LITCUBE_READERS_GLTF_LEGACY_H

#include "readers/gltf_json.h"

/* Rewrites a file of version 1 so that it reads as version 2. Leaves any other as it is. */
void gltf_upgrade(GltfFile *file);

#endif
