/* Finds the places where a browser and an XML parser would read one text differently. Without them,
 * what libxml2 validates is what a browser shows. */
#ifndef LITCUBE_VALIDATE_POLYGLOT_H
#define LITCUBE_VALIDATE_POLYGLOT_H

#include "base/buffer.h"

/* Browsers flatten elements that nest deeper than this. */
#define MAX_ELEMENT_DEPTH 512

/* `markup` has no doctype, and need not be well-formed. An error starts with NAME:LINE. A
 * root that was wrapped around a fragment does not count toward the depth. */
bool polyglot_check(const char *name, const Buffer *markup, bool is_wrapped, Error *error);

#endif
