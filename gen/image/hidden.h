/* The colours under fully transparent pixels. An editor's eraser leaves them in the file, and its
 * user takes them for gone. All of these pass over an image with no alpha. */
#ifndef LITCUBE_IMAGE_HIDDEN_H
#define LITCUBE_IMAGE_HIDDEN_H

#include "image/image.h"

/* Whether no pixel is even half opaque: a texture may keep something else in that channel. */
bool image_is_faint(const Image *image);

/* Makes them black. */
void image_clear_hidden(Image *image);

/* Gives each the colour of the nearest pixel that shows in its row, so that a lossy codec bleeds no
 * black into an outline. */
void image_spread_shown(Image *image);

#endif
