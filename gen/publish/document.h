/* Turns finished markup and CSS into files. */
#ifndef LITCUBE_PUBLISH_DOCUMENT_H
#define LITCUBE_PUBLISH_DOCUMENT_H

#include "stage/drawing.h"

/* Adds the doctype, <html> and a <head> with the styles, and returns the <body>. */
Element *document_add_page(Element *holder, const Words *words, const Buffer *css, const Form *form,
                           Bundle *bundle);

/* Starts a drawing in its form, with the stage drawn. The caller frees it. */
void document_open(Drawing *drawing, const Scene *scene, const Form *form, Bundle *assets);

/* After motion_resolve: scopes the names and places the style attributes. */
bool document_finish(Drawing *drawing, Error *error);

/* Finishes a resolved drawing in its form, and adds it to its bundle under `name`. */
bool document_write(Drawing *drawing, const char *name, Error *error);

#endif
