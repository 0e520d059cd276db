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

typedef struct {
    const char *stem, *extension, *media_type;
    const Buffer *content;
} Asset;

/* For a folder, asset_add. For any other form, a data: URL. */
const char *asset_place(Arena *arena, const Form *form, Bundle *bundle, Asset asset);

/* How markup refers to an asset. A style sheet lies beside them, and uses the bare name. */
const char *asset_address(Arena *arena, const Form *form, const char *name);

#endif
