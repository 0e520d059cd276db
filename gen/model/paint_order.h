#ifndef LITCUBE_MODEL_PAINT_ORDER_H
#define LITCUBE_MODEL_PAINT_ORDER_H

#include "model/views.h"

typedef struct {
    size_t most_facets;
    int most_rounds;    /* of ordering and then cutting */
    double worth_a_cut; /* the share of all pixels that a cut must stand to mend */
    int jobs;
} OrderEffort;

/* Puts the facets in the one order that serves all the views best. Where no order can be right it
 * cuts facets. */
bool paint_order_solve(Facets *facets, const Views *views, OrderEffort effort, Error *error);

#endif
