/* Carries a model's paint over to a simpler shape that has lost it. */
#ifndef LITCUBE_GEOMETRY_REPAINT_H
#define LITCUBE_GEOMETRY_REPAINT_H

#include "geometry/model.h"

/* Each triangle of `shape` takes the paint of the nearest part of `source`. Textured parts are
 * drawn into one new texture, which `out` owns. The caller frees `out` even on failure. */
bool model_repaint(const Model *source, const Model *shape, Model *out, Error *error);

#endif
