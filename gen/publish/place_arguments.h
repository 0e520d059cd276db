/* Places as they were typed. */
#ifndef LITCUBE_PUBLISH_PLACE_ARGUMENTS_H
#define LITCUBE_PUBLISH_PLACE_ARGUMENTS_H

#include "scene/places.h"

/* The order of a pin's numbers. */
typedef enum { PIN_LAT_LON, PIN_YAW_PITCH, PIN_X_Y_Z } PinSyntax;

/* The options for places, until places_read makes them the setup's. */
typedef struct {
    const char *pins[MAX_PINS];
    unsigned char syntaxes[MAX_PINS];
    size_t pin_count;
    const char *pin_file;
    Color pin_color;
    Stop stops[MAX_STOPS];
    size_t stop_count;
    LatLon look_at;
} PlaceArguments;

#endif
