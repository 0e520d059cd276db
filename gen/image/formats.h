/* What codec.c needs from each format's file. */
#ifndef LITCUBE_IMAGE_FORMATS_H
#define LITCUBE_IMAGE_FORMATS_H

#include "base/buffer.h"
#include "image/color_space.h"
#include "image/encoding.h"
#include "image/image.h"

typedef struct {
    Image image;
    Buffer profile;   /* ICC */
    ColorSpace space; /* where there is no profile */
    Buffer exif;
    Buffer xmp;
    int orientation; /* by EXIF's numbering, for a format that has it elsewhere; or 0 */
    bool is_cmyk;    /* the four channels are inks, with 255 for none */
} Decoded;

bool png_decode(const uint8_t *bytes, size_t length, ImageUse use, Decoded *out, Error *error);
bool jpeg_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error);
bool webp_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error);
bool tiff_decode(const uint8_t *bytes, size_t length, ImageUse use, Decoded *out, Error *error);
bool bitmap_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error); /* TGA, BMP */

bool bmp_has_runs(const uint8_t *bytes, size_t length);
bool bmp_runs_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error);

/* A TGA starts with no mark, only with a header that makes sense. */
bool tga_is_likely(const uint8_t *bytes, size_t length);

bool png_encode(const Image *image, Buffer *out, Error *error);
bool jpeg_encode(const Image *image, Encoding encoding, Buffer *out, Error *error);
bool webp_encode(const Image *image, Encoding encoding, Buffer *out, Error *error);

/* Converts the pixels to sRGB. Like a browser, it ignores a profile that it cannot use. */
void decoded_to_srgb(Decoded *decoded);

#endif
