/* STL, as text or binary. */
#ifndef LITCUBE_READERS_STL_H
#define LITCUBE_READERS_STL_H

#include "readers/draft.h"

bool stl_read(Draft *draft, Error *error);

#endif
