/* glTF, STL and PLY, which assimp parses. */
#ifndef LITCUBE_READERS_IMPORT_H
#define LITCUBE_READERS_IMPORT_H

#include "readers/import_check.h"

bool import_read(Draft *draft, ImportFormat format, Error *error);

#endif
