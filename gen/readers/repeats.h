/* Triangles that a file holds more than once, as when a part was duplicated in place. */
#ifndef LITCUBE_READERS_REPEATS_H
#define LITCUBE_READERS_REPEATS_H

#include "geometry/model.h"

/* Keeps the first of those with the same vertices, winding and material. The model is welded. */
bool model_drop_repeats(Model *model, Report *report, Error *error);

#endif
