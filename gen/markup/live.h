#ifndef LITCUBE_MARKUP_LIVE_H
#define LITCUBE_MARKUP_LIVE_H

#include "markup/css.h"

/* Prints every term as calc(), declares the definitions that are used, each in its own rule, and
 * registers them with @property. */
void css_make_live(Sheet *sheet);

#endif
