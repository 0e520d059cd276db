/* A water map as an outline. Browsers fetch a mask's picture under CORS, which fails for a folder
 * that is opened from disk, and a clip needs no file. */
#ifndef LITCUBE_CUBE_COAST_H
#define LITCUBE_CUBE_COAST_H

#include "base/arena.h"
#include "image/image.h"

/* A polygon() round the opaque parts, or NULL if much of the picture is half transparent. */
const char *coast_polygon(Arena *arena, const Image *water);

#endif
