/* Checks a page or a fragment: well-formed, valid against page.dtd, read alike as HTML and as XML,
 * free of script, and with every file that it names. An error starts with FILE:LINE. */
#ifndef LITCUBE_VALIDATE_VALIDATE_H
#define LITCUBE_VALIDATE_VALIDATE_H

#include "base/bundle.h"

/* Every .html file of a bundle that is about to be written. `asset_url` may be NULL. */
bool validate_bundle(const Bundle *bundle, const char *asset_url, Error *error);

bool validate_file(const char *path, Error *error);

#endif
