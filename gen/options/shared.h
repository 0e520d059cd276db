/* The groups of options that several commands take. Their target is the Request. */
#ifndef LITCUBE_OPTIONS_SHARED_H
#define LITCUBE_OPTIONS_SHARED_H

#include "options/option.h"

extern const OptionGroup OUTPUT_OPTIONS, EMBED_OPTIONS, TEXT_OPTIONS, LAYOUT_OPTIONS,
    PICTURE_OPTIONS, STAGE_OPTIONS, OBJECT_OPTIONS, MOTION_OPTIONS, LIGHT_OPTIONS;

bool parse_bearing(const Option *option, const char *text, void *field, Error *error); /* Bearing */

/* What --preset textbook stands for. */
extern const char *const TEXTBOOK[];

#endif
