/* Keeps a scene and its host page out of each other's way. */
#ifndef LITCUBE_MARKUP_SCOPE_H
#define LITCUBE_MARKUP_SCOPE_H

#include "markup/css.h"
#include "markup/element.h"

/* Puts `id` into every private name, so that lc-face becomes lc-ID_face. No name of ours has an
 * underscore, so no id can make one name into another. With `outweigh_host`, also makes each
 * selector more specific than a theme's. */
void scope_names(Sheet *sheet, Element *markup, const char *id, bool outweigh_host);

#endif
