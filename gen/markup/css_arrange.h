#ifndef LITCUBE_MARKUP_CSS_ARRANGE_H
#define LITCUBE_MARKUP_CSS_ARRANGE_H

#include "markup/css.h"

/* Puts the top-level rules in the order of their parts, each under its heading. Pictures and
 * @property rules go to the end, whichever part made them. A comment stays with the next rule. */
void css_arrange(Sheet *sheet);

#endif
