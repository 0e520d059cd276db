/* Samples an opaque map by Catmull and Rom's curve, which softens it less than a plain mix. */
#ifndef LITCUBE_IMAGE_BICUBIC_H
#define LITCUBE_IMAGE_BICUBIC_H

#include "image/image.h"

#define BICUBIC_PHASES 64

/* The weights of four pixels in a row, out of 64, at each place between the middle two. */
typedef struct {
    int16_t weights[BICUBIC_PHASES][4];
} Bicubic;

Bicubic bicubic_make(void);

/* In pixels from the middle of the first, and within a map's size of the map. Past it, its edges go
 * on, or with `wraps` its columns repeat. */
Color bicubic_sample(const Bicubic *curve, const Image *map, bool wraps, double x, double y);

#endif
