/* Prints a sheet whose terms are resolved. No line is blank: that would end a Markdown HTML block.
 */
#ifndef LITCUBE_MARKUP_CSS_PRINT_H
#define LITCUBE_MARKUP_CSS_PRINT_H

#include "markup/css.h"

/* Prints the children of `parent`, leaving out empty rules. */
void css_print(Buffer *out, const Css *parent, bool minify);

/* A rule's declarations, as the value of a style attribute. */
void css_print_declarations(Buffer *out, const Css *rule, bool minify);

#endif
