/* Great-circle lines between places. */
#ifndef LITCUBE_GLOBE_ROUTE_H
#define LITCUBE_GLOBE_ROUTE_H

#include "image/image.h"
#include "options/option.h"
#include "scene/places.h"

#define MAX_LEGS 500

typedef struct {
    Vec3 from, to; /* of length 1, and not opposite */
} Leg;

typedef struct {
    Leg legs[MAX_LEGS];
    size_t count;
    bool joins_pins, joins_stops; /* in their order; routes_join adds those legs */
    Color color;
} Routes;

/* Adds to a Routes the legs between two or more places, or takes "pins" or "stops". */
bool parse_route(const Option *option, const char *text, void *field, Error *error);

bool routes_join(Routes *routes, const Places *places, Error *error);

/* A new, mostly transparent map, `width` px wide. `thickness` is the lines', in radians. */
bool routes_paint(const Routes *routes, int width, double thickness, Image *out, Error *error);

#endif
