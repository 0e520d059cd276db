/* Great-circle lines between places. */
#ifndef LITCUBE_GLOBE_ROUTE_H
#define LITCUBE_GLOBE_ROUTE_H

#include "options/option.h"
#include "scene/places.h"

#define MAX_LEGS 500

typedef struct {
    Vec3 ends[MAX_LEGS][2];
    Route legs[MAX_LEGS];
    size_t count;
    bool joins_pins, joins_stops; /* in their order; routes_join adds those legs */
} Routes;

/* Adds to a Routes the legs between two or more places, or takes "pins" or "stops". */
bool parse_route(const Option *option, const char *text, void *field, Error *error);

bool routes_join(Routes *routes, Places *places, Error *error);

#endif
