/* Samples a map at many places, in whole numbers, so that every processor gives the same bytes. */
#ifndef LITCUBE_IMAGE_BILINEAR_H
#define LITCUBE_IMAGE_BILINEAR_H

#include "image/image.h"

#define SUBPIXELS 128
#define MOST_SAMPLES 32 /* in a row */

/* Places are in subpixels from the middle of the first pixel. Past the map, its edges go on, or
 * with `wraps` its columns repeat. It may write four bytes past the last pixel of `out`. */
void bilinear_row(const Image *map, bool wraps, const int32_t *xs, const int32_t *ys, int count,
                  uint8_t *out);

/* Asks the memory for what such a row will read. */
void bilinear_prefetch(const Image *map, const int32_t *xs, const int32_t *ys, int count);

#endif
