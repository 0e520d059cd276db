/* Checks a PLY file against its header, and writes it again in the one form that assimp reads
 * rightly. Left to itself, assimp makes up the rest of a file that is cut short, takes a blank line
 * for a row, and drops the first byte of binary data if that looks like the end of a line. */
#ifndef LITCUBE_READERS_PLY_H
#define LITCUBE_READERS_PLY_H

#include "readers/draft.h"

#define MAX_PLY_DECLARATIONS 256 /* elements, and properties */

bool ply_tidy(Draft *draft, Buffer *content, Error *error);

#endif
