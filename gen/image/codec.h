/* PNG, JPEG and WebP, in and out; TIFF, TGA and BMP, in. Nothing but pixels is ever written. */
#ifndef LITCUBE_IMAGE_CODEC_H
#define LITCUBE_IMAGE_CODEC_H

#include "base/report.h"
#include "image/encoding.h"
#include "image/image.h"
#include "image/sides.h"

/* These give the picture that a browser would show: upright and in sRGB. The content decides the
 * format, not the name. On failure `out` is empty. */
bool image_decode(const void *bytes, size_t length, ImageUse use, Image *out, Error *error);
bool image_load(const char *path, ImageUse use, Image *out, Report *report, Error *error);

/* Also fills the empty `xmp` with the file's XMP packet, if it has one. */
bool image_load_with_xmp(const char *path, ImageUse use, Image *out, Buffer *xmp, Report *report,
                         Error *error);

/* Side by side, passing over NULL paths. The caller frees the images even after a failure. */
bool image_load_sides(const char *const paths[SIDE_COUNT], ImageUse use, int jobs,
                      Image out[SIDE_COUNT], Report *report, Error *error);

/* Appends to `out`. JPEG drops alpha. No colour under a fully transparent pixel is written. */
bool image_encode(const Image *image, Encoding encoding, Buffer *out, Error *error);

const char *format_extension(ImageFormat format);  /* "jpg" */
const char *format_media_type(ImageFormat format); /* "image/jpeg" */
bool format_from_extension(const char *extension, ImageFormat *format);

#endif
