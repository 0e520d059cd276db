/* Where a shape's name belongs. */
#ifndef LITCUBE_PLACES_LABEL_POINT_H
#define LITCUBE_PLACES_LABEL_POINT_H

#include "places/outlines.h"

/* Sets the label of a shape that has rings to a place well inside its largest part. */
bool shape_find_label(const Outlines *outlines, Shape *shape, Error *error);

#endif
