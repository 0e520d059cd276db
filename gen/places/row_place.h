/* The place that a row's cells give. */
#ifndef LITCUBE_PLACES_ROW_PLACE_H
#define LITCUBE_PLACES_ROW_PLACE_H

#include "places/columns.h"

typedef enum { ROW_HAS_NO_PLACE, ROW_HAS_COORDINATES, ROW_HAS_NAME } RowPlaceKind;

typedef struct {
    RowPlaceKind kind;
    LatLon at;
    char name[240];                 /* to be looked up */
    const char *province, *country; /* that it lies in, or "" */
} RowPlace;

/* The error does not name the row. */
bool row_place_read(const Features *features, size_t row, const PlaceColumns *columns,
                    RowPlace *out, Error *error);

/* A cell; or in a list, the line from there on, without any colour, link or number. */
void row_name(const Features *features, size_t row, size_t column, char *name, size_t size);

#endif
