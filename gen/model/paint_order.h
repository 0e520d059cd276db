#ifndef LITCUBE_MODEL_PAINT_ORDER_H
#define LITCUBE_MODEL_PAINT_ORDER_H

#include "model/occlusion.h"

/* Puts the facets in the order that serves the views best, and with REACH_BAND gives them layers
 * for the other bands. Where no order can be right it cuts facets, up to `most_facets`. */
bool paint_order_solve(Facets *facets, Viewing viewing, size_t most_facets, int jobs, Error *error);

/* Judges that on poses that it was not made for. */
bool paint_order_measure(const Facets *facets, Viewing viewing, int jobs, WrongPixels *wrong,
                         Error *error);

#endif
