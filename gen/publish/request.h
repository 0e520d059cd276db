/* What the user asked for, as far as all commands share it. */
#ifndef LITCUBE_PUBLISH_REQUEST_H
#define LITCUBE_PUBLISH_REQUEST_H

#include "image/cube_map.h"
#include "markup/form.h"
#include "publish/place_arguments.h"
#include "scene/scene.h"

typedef struct {
    const char *const *inputs;
    size_t input_count;
    Layout layout;
    const char *text_encoding; /* of text files that are not Unicode, or NULL */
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

/* Fills in what was left to litcube, and refuses options that do not go together. A subject that
 * has defaults of its own for motion or lighting sets them first. */
bool request_settle(Request *request, Error *error);

#endif
