/* What the user asked for, as far as all commands share it. */
#ifndef LITCUBE_PUBLISH_REQUEST_H
#define LITCUBE_PUBLISH_REQUEST_H

#include "image/cube_map.h"
#include "markup/form.h"
#include "scene/scene.h"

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

typedef struct {
    const char *const *inputs;
    size_t input_count;
    const char *const *given; /* the names of the options that the user typed; NULL ends them */
    Layout layout;
    Setup setup;
    PlaceArguments places;
    Form form;
    Encoding encoding;
    int texture_size;   /* 0 to suit the stage */
    size_t max_bytes;   /* 0 for no limit */
    const char *output; /* NULL for standard output */
    const char *poster; /* or NULL */
    int jobs;           /* 0 for one a core */
    bool is_quiet;
} Request;

/* Whether the user gave this option, such as "yaw". */
bool request_has(const Request *request, const char *option);

/* Fills in what was left to litcube, and refuses options that do not go together. A subject that
 * has defaults of its own for motion or lighting sets them first. */
bool request_settle(Request *request, Error *error);

#endif
