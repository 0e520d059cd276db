/* Which of a table's columns hold places, labels, links and colours. Each is NOT_FOUND for none. */
#ifndef LITCUBE_PLACES_COLUMNS_H
#define LITCUBE_PLACES_COLUMNS_H

#include "places/features.h"
#include "places/headers.h"

/* The user's choices: a column's name or number, "none", or NULL to go by the header. */
typedef struct {
    const char *latitude, *longitude, *place, *label, *link;
} ColumnChoices;

typedef struct {
    size_t parts[AXIS_PART_SIDE + 1];
    char side;     /* of every cell, or 0 */
    double factor; /* to degrees */
} AxisColumns;

/* There are two axes, or else a `place`. */
typedef struct {
    AxisColumns axes[2]; /* the latitude's and the longitude's */
    size_t place;        /* of names, or of both coordinates */
    size_t province, country;
    bool is_longitude_first;
} PlaceColumns;

typedef struct {
    size_t label, link, color;
} TextColumns;

/* By its name in any letter case, or its number from 1. */
size_t column_named(const Features *features, const char *name);

/* The same, but the error names the option and lists the columns. */
bool column_choose(const Features *features, const char *option, const char *name, size_t *column,
                   Error *error);

/* The one that suits the role best. */
size_t column_for(const Features *features, ColumnRole role);

/* Finding none is no error. */
bool columns_find_place(const Features *features, ColumnChoices choices, RouteEnd end,
                        PlaceColumns *out, Error *error);
bool columns_have_place(const PlaceColumns *columns);

/* `places` is NULL where the rows have their places in some other way. */
bool columns_find_text(const Features *features, ColumnChoices choices, const PlaceColumns *places,
                       TextColumns *out, Error *error);

/* Whether a cell that no header explains is a colour. */
bool cell_is_color(const char *cell);

/* Adds their names, with commas between them. */
void columns_list(const Features *features, Buffer *out);

#endif
