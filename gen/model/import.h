/* glTF, STL and PLY, which assimp parses. */
#ifndef LITCUBE_MODEL_IMPORT_H
#define LITCUBE_MODEL_IMPORT_H

#include "model/draft.h"

typedef enum { IMPORT_GLTF, IMPORT_STL, IMPORT_PLY } ImportFormat;

bool import_read(Draft *draft, ImportFormat format, Error *error);

#endif
