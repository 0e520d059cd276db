/* Tells litcube's pages and posters from the user's own files, which a slip must not replace:
 * `-o *.glb` and `--poster *.jpg` make the first source file the output. */
#ifndef LITCUBE_PUBLISH_OWN_FILES_H
#define LITCUBE_PUBLISH_OWN_FILES_H

#include "base/buffer.h"
#include "image/encoding.h"
#include "image/image.h"

/* Adds a comment to the encoded picture, which has no alpha, by which a later run knows it. */
void poster_sign(Buffer *poster, const Image *image, ImageFormat format);

/* These pass a path that holds nothing yet, or an earlier run's output of that kind. */
bool check_page_path(const char *path, Error *error);
bool check_poster_path(const char *path, Error *error);

#endif
