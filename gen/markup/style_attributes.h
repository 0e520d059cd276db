/* Moves declarations out of a sheet, into style attributes. */
#ifndef LITCUBE_MARKUP_STYLE_ATTRIBUTES_H
#define LITCUBE_MARKUP_STYLE_ATTRIBUTES_H

#include "markup/css.h"
#include "markup/element.h"

/* Rules that belong to one element become its style attribute or, where that is not allowed, get a
 * class of their own. */
void place_element_rules(Sheet *sheet, bool as_attributes, bool minify);

/* Gives each element all that applies to it, and drops the private classes.
 *
 * It follows top-level rules made of tags, classes, spaces and ">", also inside one :where(), and
 * passes over the rest. The later rule wins, whatever its specificity. */
void inline_all_rules(Sheet *sheet, Element *markup);

#endif
