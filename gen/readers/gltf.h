/* glTF and GLB. */
#ifndef LITCUBE_READERS_GLTF_H
#define LITCUBE_READERS_GLTF_H

#include "readers/draft.h"

bool gltf_read(Draft *draft, Error *error);

#endif
