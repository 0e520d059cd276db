/* The built-in outlines of the countries: Natural Earth's, at 1:50 million. */
#ifndef LITCUBE_PLACES_COUNTRIES_H
#define LITCUBE_PLACES_COUNTRIES_H

#include "places/outlines.h"

bool countries_load(Arena *arena, Outlines *out, Error *error);

#endif
