/* The options for pins, stories, routes and regions. Their target is the Request. */
#ifndef LITCUBE_OPTIONS_PLACES_H
#define LITCUBE_OPTIONS_PLACES_H

#include "options/option.h"
#include "publish/request.h"

extern const OptionGroup PLACE_OPTIONS, MODEL_PLACE_OPTIONS;

/* For a subject that draws routes, regions and legends. It goes with PLACE_OPTIONS. */
extern const OptionGroup MAP_DATA_OPTIONS;

/* YAW,PITCH[,TEXT][,URL], for the Request's `places`. */
bool parse_hotspot(const Option *option, const char *text, void *field, Error *error);

/* Reads the files and looks up the names, and fills in the setup's places, which point into the
 * arena. */
bool places_read(Arena *arena, Request *request, Report *report, Error *error);

#endif
