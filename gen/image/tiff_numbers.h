/* A TIFF of signed, 32-bit or floating-point samples, which libtiff makes no picture of. */
#ifndef LITCUBE_IMAGE_TIFF_NUMBERS_H
#define LITCUBE_IMAGE_TIFF_NUMBERS_H

#include "image/image.h"

#include <tiffio.h>

bool tiff_has_numbers(TIFF *tiff);

/* Heights and the like run from black at the lowest to white at the highest. Floating-point RGB
 * runs from 0 to 1, and is linear light where it is a colour. */
bool tiff_read_numbers(TIFF *tiff, ImageUse use, Image *out, Error *error);

static inline uint16_t tiff_short_field(TIFF *tiff, uint32_t tag) {
    uint16_t value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

#endif
