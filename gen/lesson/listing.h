/* Shows a reader parts of a sheet, before its terms are resolved and its names scoped. */
#ifndef LITCUBE_LESSON_LISTING_H
#define LITCUBE_LESSON_LISTING_H

#include "markup/css.h"
#include "markup/element.h"

/* Adds a rule to a <code>, a line to each <span>. `properties` has spaces between its names; NULL
 * is for the whole of the first such rule. Returns whether the sheet has all that was asked for. */
bool listing_add(Element *code, const Sheet *sheet, const char *selector, const char *properties);

#endif
