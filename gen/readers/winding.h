/* Which way the faces of a closed surface look. */
#ifndef LITCUBE_READERS_WINDING_H
#define LITCUBE_READERS_WINDING_H

#include "geometry/model.h"

/* Finds the triangles of closed shells that look inward, and notes them. In a solid they are turned
 * outward. Anything else may be a room, and is left as it is. */
bool model_check_winding(Model *model, bool is_solid, Report *report, Error *error);

#endif
