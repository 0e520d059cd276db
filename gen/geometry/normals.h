/* Smooth normals, for a model whose file gives none. */
#ifndef LITCUBE_GEOMETRY_NORMALS_H
#define LITCUBE_GEOMETRY_NORMALS_H

#include "geometry/model.h"

/* In degrees. A simplified shape is coarse, so it has wide angles where it is meant to be round. */
#define SHAPE_CREASE 50

bool model_lacks_normals(const Model *model);

/* Gives a normal to each corner that lacks one. It is blended from the faces around the corner that
 * lean from its own face by at most `crease` degrees. */
bool model_fill_normals(Model *model, double crease, Error *error);

#endif
