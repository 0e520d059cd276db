/* What the names of columns say that they hold. */
#ifndef LITCUBE_PLACES_HEADERS_H
#define LITCUBE_PLACES_HEADERS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ROLE_LABEL,
    ROLE_LINK,
    ROLE_COLOR,
    ROLE_CITY,
    ROLE_PROVINCE,
    ROLE_COUNTRY,
    ROLE_CODE,
    ROLE_PAIR, /* both coordinates */
    ROLE_COUNT
} ColumnRole;

/* A table of routes has the columns of two places. */
typedef enum { END_NONE, END_FROM, END_TO } RouteEnd;

/* How well a name suits a role: 1 is the best, and 0 is not at all. */
size_t header_rank(const char *name, ColumnRole role, RouteEnd end);

typedef enum { AXIS_PART_DEGREES, AXIS_PART_MINUTES, AXIS_PART_SECONDS, AXIS_PART_SIDE } AxisPart;

typedef struct {
    size_t rank; /* as above */
    AxisPart part;
    char side;     /* as in "Latitude (°S)", or 0 */
    double factor; /* to degrees */
} AxisHeader;

AxisHeader header_axis(const char *name, bool is_longitude, RouteEnd end);

/* For a column of both coordinates: 1 if it names the longitude first, -1 if the latitude, or 0. */
int header_pair_order(const char *name);

/* Whether a row with this cell is likely to be a header. */
bool header_is_known(const char *name);

#endif
