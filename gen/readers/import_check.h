/* A first look at a file. assimp allocates whatever a header asks for, and tries its other parsers
 * on a file that it does not know. */
#ifndef LITCUBE_READERS_IMPORT_CHECK_H
#define LITCUBE_READERS_IMPORT_CHECK_H

#include "readers/draft.h"

typedef enum { IMPORT_GLTF, IMPORT_STL, IMPORT_PLY } ImportFormat;

/* May tidy the content. Sets `alias` to a file name that makes assimp choose the right parser. */
bool import_check(Draft *draft, ImportFormat format, Buffer *content, const char **alias,
                  Error *error);

#endif
