/* The files that a folder's page refers to. */
#ifndef LITCUBE_MARKUP_ASSET_H
#define LITCUBE_MARKUP_ASSET_H

#include "base/arena.h"
#include "base/bundle.h"
#include "markup/form.h"

/* Adds a copy as STEM-HASH.EXTENSION and returns that name. The hash lets a site cache the file for
 * good, and lets new files go in while the old page still uses the old ones. */
const char *asset_add(Arena *arena, Bundle *bundle, const char *stem, const char *extension,
                      const Buffer *content);

/* How markup refers to an asset. A style sheet lies beside them, and uses the bare name. */
const char *asset_address(Arena *arena, const Form *form, const char *name);

#endif
