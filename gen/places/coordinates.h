/* Latitudes and longitudes as people type them: -33.9, 33.9S, S 33.9, 33°54'S. */
#ifndef LITCUBE_PLACES_COORDINATES_H
#define LITCUBE_PLACES_COORDINATES_H

#include "base/error.h"
#include "places/sphere.h"

typedef struct {
    double degrees; /* less than 0 to the south and the west */
    char side;      /* N, S, E or W, if it was given */
} Coordinate;

/* One that is all of its text, so it may have a decimal comma, or be "33 54 00" or "33:54:00". */
bool coordinate_parse(const char *text, Coordinate *out);

/* N, S, E or W for such a letter or word; else 0. */
char side_parse(const char *text);

/* Reads LAT,LON at *cursor, and moves past it. With their sides, they may come in either order. */
bool lat_lon_scan(const char **cursor, LatLon *at);

/* A pair that is all of its text, maybe in brackets; or POINT (LON LAT). */
bool lat_lon_parse(const char *text, bool is_longitude_first, LatLon *at);

/* Wraps the longitude, or says why this is no place. */
bool lat_lon_settle(LatLon *at, Error *error);

#endif
