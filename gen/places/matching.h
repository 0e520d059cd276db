/* Finds the shape that each row of a table is about. */
#ifndef LITCUBE_PLACES_MATCHING_H
#define LITCUBE_PLACES_MATCHING_H

#include "places/features.h"
#include "places/gazetteer.h"

/* A name that several shapes have. */
#define SEVERAL_SHAPES (NOT_FOUND - 1)

/* Start with the table, a gazetteer that is loaded, any shapes, and {0}. */
typedef struct {
    const Features *table;
    const Gazetteer *gazetteer;
    const Features *shapes; /* or NULL for the countries */
    size_t column;          /* of the table, */
    size_t property;        /* and of the shapes */
    bool has_codes, skips_numbers;
    KeyMap shape_named;
} Matcher;

void matcher_free(Matcher *matcher);

/* Chooses the column, unless it is given, and the property, that pair off the most shapes. */
bool matcher_prepare(Matcher *matcher, size_t column, Error *error);

/* A shape's number, SEVERAL_SHAPES or NOT_FOUND. */
size_t matcher_find(const Matcher *matcher, const char *name, bool *is_code);

void matcher_nearest(const Matcher *matcher, NearestName *nearest);

#endif
