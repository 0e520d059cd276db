#ifndef LITCUBE_STAGE_LIVE_H
#define LITCUBE_STAGE_LIVE_H

#include "markup/css.h"

/* Prints every term as calc(), declares the definitions that are used, each in its own rule, and
 * registers them with @property. */
void css_make_live(Sheet *sheet);

/* Before that: moves the definitions that do not depend on `input` to an ancestor's rule, where the
 * browser need not compute them again each time that the input changes. */
void css_hoist(Css *rule, Css *ancestor, const char *input);

/* Resets each registered property that inherits, but for those that the rule has set already.
 * `above` is a rule of no specificity, for an ancestor of all that the reader changes. */
void css_shelter(Css *rule, Css *above);

#endif
