/* HTML as people type it, read as a browser reads it, into our own tree. */
#ifndef LITCUBE_MARKUP_HTML_H
#define LITCUBE_MARKUP_HTML_H

#include "markup/element.h"

/* The parser's time grows with the square of the first two, and our walks recurse to the third. */
#define MAX_HTML_TAGS 10000
#define MAX_HTML_ATTRIBUTES 5000
#define MAX_HTML_DEPTH 200

/* Adds a piece or a whole document to `holder`: what is in its head, then what is in its body,
 * whose attributes the holder gets. Comments are left out, and so is any name or character that XML
 * cannot hold. It judges nothing: see validate/users_markup.h. An error starts with PATH:LINE. */
bool html_parse(Element *holder, const char *path, const Buffer *utf8, Error *error);

#endif
