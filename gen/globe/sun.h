/* Where the sun stands at a moment. */
#ifndef LITCUBE_GLOBE_SUN_H
#define LITCUBE_GLOBE_SUN_H

#include "options/option.h"
#include "scene/places.h"

typedef struct {
    bool is_given;
    LatLon over; /* the place that has it straight overhead */
} Sun;

/* For a Sun: an ISO 8601 time, or "now". */
bool parse_sun(const Option *option, const char *text, void *field, Error *error);

#endif
