/* The groups of options that several commands take. Their target is the Request. */
#ifndef LITCUBE_CLI_SHARED_OPTIONS_H
#define LITCUBE_CLI_SHARED_OPTIONS_H

#include "cli/option.h"

extern const OptionGroup OUTPUT_OPTIONS, EMBED_OPTIONS, TEXT_OPTIONS, LAYOUT_OPTIONS,
    PICTURE_OPTIONS, STAGE_OPTIONS, OBJECT_OPTIONS, MOTION_OPTIONS, LIGHT_OPTIONS;

#endif
