/* PLY, as text or binary. */
#ifndef LITCUBE_READERS_PLY_H
#define LITCUBE_READERS_PLY_H

#include "readers/draft.h"

bool ply_read(Draft *draft, Error *error);

#endif
