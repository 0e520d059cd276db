/* Picks out the declarations that a step teaches, before the sheet's terms are resolved. */
#ifndef LITCUBE_LESSON_EXCERPT_H
#define LITCUBE_LESSON_EXCERPT_H

#include "markup/css.h"

/* Adds a rule to `holder`, with its values as final text. `properties` has spaces between its
 * names; NULL is for the whole of the first such rule. With `moves`, the named properties leave
 * their old places, so that the new rule is their only copy. Returns whether the sheet has all that
 * was asked for. */
bool excerpt_add(Css *holder, const char *selector, const char *properties, bool moves);

#endif
