/* Turns finished markup and CSS into files. */
#ifndef LITCUBE_MARKUP_DOCUMENT_H
#define LITCUBE_MARKUP_DOCUMENT_H

#include "markup/drawing.h"

/* Adds the doctype, <html> and a <head> with the styles, and returns the <body>. `name` is the
 * page's in the bundle. */
Element *document_add_page(Element *holder, const char *name, const Words *words, const Buffer *css,
                           const Form *form, Bundle *bundle);

/* Finishes a resolved drawing in its form, and adds it to its bundle under `name`. */
bool document_write(Drawing *drawing, const char *name, Error *error);

#endif
