/* Pins on their way in, from the command line or from a file. */
#ifndef LITCUBE_OPTIONS_PIN_LIST_H
#define LITCUBE_OPTIONS_PIN_LIST_H

#include "base/arena.h"
#include "scene/places.h"

#define MAX_PIN_FILE_BYTES 10000000

typedef struct {
    Arena *arena;
    Place *pins; /* with room for MAX_PINS */
    size_t count;
    size_t passed_over; /* a file's rows or features that have no one place */
} PinList;

typedef enum {
    FIELD_LATITUDE,
    FIELD_LONGITUDE,
    FIELD_TEXT,
    FIELD_URL,
    FIELD_COLOR,
    FIELD_COUNT
} PinField;

/* What files call each field, the likeliest first. NULL ends each list. */
extern const char *const *const PIN_FIELDS[FIELD_COUNT];

/* Says so if the two seem to be swapped. */
bool lat_lon_check(LatLon at, Error *error);

/* Checks and copies a pin. `url` and `color` may be NULL or empty. */
bool pin_list_add(PinList *list, Place place, const char *color, Error *error);

#endif
