/* Scraps that lie far from the rest of a model. They make it look small, as a model is scaled by
 * its bounding box. */
#ifndef LITCUBE_READERS_STRAYS_H
#define LITCUBE_READERS_STRAYS_H

#include "geometry/model.h"

/* Drops such triangles, or such points of a cloud, or else warns of them. */
bool model_check_strays(Model *model, bool drops_them, Report *report, Error *error);

#endif
