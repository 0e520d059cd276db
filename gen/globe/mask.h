/* A browser loads a mask's picture under CORS, and so never from a file on disk. A gradient needs
 * no loading, and the dusk and the glint are both close to one. */
#ifndef LITCUBE_GLOBE_MASK_H
#define LITCUBE_GLOBE_MASK_H

#include "globe/ball.h"

/* The radial-gradient() that is most like an image's opacity, inside the outline. */
const char *mask_like(Arena *arena, const Image *image, const Still *box, double outline);

#endif
