/* Places as they were typed. */
#ifndef LITCUBE_PUBLISH_PLACE_ARGUMENTS_H
#define LITCUBE_PUBLISH_PLACE_ARGUMENTS_H

#include "places/columns.h"
#include "places/scale.h"
#include "places/value.h"
#include "scene/places.h"

/* The order of a pin's numbers. */
typedef enum { PIN_LAT_LON, PIN_YAW_PITCH, PIN_X_Y_Z } PinSyntax;

/* The values of an option that may be repeated. */
typedef struct {
    const char *values[MAX_PINS];
    size_t count;
} RepeatedOption;

/* The options for places, until places_read makes them the setup's. */
typedef struct {
    RepeatedOption pins, pin_files, stops, routes;
    unsigned char syntaxes[MAX_PINS]; /* of the pins */
    Color pin_color;
    const char *look_at_text;
    LatLon look_at;
    const char *regions, *shapes, *layer;
    ColumnChoices columns;
    const char *color_by, *size_by;
    ScaleOptions scale;
    DecimalMark decimal_mark;
} PlaceArguments;

#endif
