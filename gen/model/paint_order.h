#ifndef LITCUBE_MODEL_PAINT_ORDER_H
#define LITCUBE_MODEL_PAINT_ORDER_H

#include "model/views.h"

/* Puts the facets in the one order that serves all the views best. Where no order can be right it
 * cuts facets, until there are `most`. */
bool paint_order_solve(Facets *facets, const Views *views, size_t most, Error *error);

#endif
