#ifndef LITCUBE_OPTIONS_SHADOW_H
#define LITCUBE_OPTIONS_SHADOW_H

#include "options/option.h"

/* --shadow, which is none unless a command's defaults or presets have "shadow=soft". */
extern const OptionGroup SHADOW_OPTIONS;

#endif
