#include "image/formats.h"
#include "image/tiff_numbers.h"

#include <stdio.h>
#include <string.h>

/* For one strip or tile: the largest picture, in four channels of 8 bits. */
#define MOST_BYTES_AT_ONCE ((tmsize_t)4 * MAX_IMAGE_PIXELS)

typedef struct {
    const uint8_t *bytes;
    toff_t length, at;
    bool is_truncated;
    char problem[1024]; /* the first; TIFFRGBAImageBegin needs this much room */
} TiffSource;

static tmsize_t on_read(thandle_t context, void *out, tmsize_t wanted) {
    TiffSource *source = context;
    toff_t remaining = source->at < source->length ? source->length - source->at : 0;
    size_t count = (size_t)((toff_t)wanted < remaining ? (toff_t)wanted : remaining);
    source->is_truncated |= count < (size_t)wanted;
    if (count > 0)
        memcpy(out, source->bytes + source->at, count);
    source->at += count;
    return (tmsize_t)count;
}

static toff_t on_seek(thandle_t context, toff_t offset, int whence) {
    TiffSource *source = context;
    source->at = offset + (whence == SEEK_SET   ? 0
                           : whence == SEEK_CUR ? source->at
                                                : source->length);
    return source->at;
}

static toff_t on_size(thandle_t context) {
    return ((const TiffSource *)context)->length;
}

static int on_close(thandle_t context) {
    (void)context;
    return 0;
}

/* Warnings have no source, and are dropped. */
PRINTF_LIKE(4, 0)
static int on_problem(TIFF *tiff, void *context, const char *module, const char *format,
                      va_list arguments) {
    (void)tiff;
    (void)module;
    TiffSource *source = context;
    if (source && !*source->problem)
        vsnprintf(source->problem, sizeof source->problem, format, arguments);
    return 1;
}

static bool cannot_read(const TiffSource *source, Error *error) {
    return FAIL(error, "cannot read the TIFF: %s",
                source->is_truncated ? "the file is truncated"
                : *source->problem   ? source->problem
                                     : "the file is damaged");
}

static void read_bytes_field(TIFF *tiff, uint32_t tag, Buffer *out) {
    uint32_t length = 0;
    const void *bytes = NULL;
    if (TIFFGetField(tiff, tag, &length, &bytes))
        buffer_append(out, bytes, length);
}

static bool skip_previews(TIFF *tiff) {
    uint32_t kind = 0;
    while (TIFFGetField(tiff, TIFFTAG_SUBFILETYPE, &kind) && kind & FILETYPE_REDUCEDIMAGE)
        if (!TIFFReadDirectory(tiff))
            return false;
    return true;
}

/* libtiff multiplies colours by their alpha, and turns inks to RGB without their profile. Told that
 * the fourth channel is an alpha already applied, it hands all four over as they are. Returns what
 * that channel really is. */
static uint16_t keep_fourth_channel(TIFF *tiff, Decoded *out) {
    uint16_t count = 0, *kinds = NULL;
    TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds);
    uint16_t kind = count > 0 ? kinds[0] : EXTRASAMPLE_UNSPECIFIED;
    out->is_cmyk = tiff_short_field(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_SEPARATED &&
                   tiff_short_field(tiff, TIFFTAG_SAMPLESPERPIXEL) - count == 4;
    if (out->is_cmyk)
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
    if (out->is_cmyk || count > 0)
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &(uint16_t){EXTRASAMPLE_ASSOCALPHA});
    return kind;
}

static void unpack(Image *image, bool is_cmyk, uint16_t alpha_kind) {
    uint8_t *end = image_at(image, 0, image->height);
    for (uint8_t *pixel = image->pixels; pixel < end; pixel += 4) {
        uint32_t packed;
        memcpy(&packed, pixel, sizeof packed);
        packed = is_cmyk ? ~packed : packed;
        Color color = {(uint8_t)TIFFGetR(packed), (uint8_t)TIFFGetG(packed),
                       (uint8_t)TIFFGetB(packed), (uint8_t)TIFFGetA(packed)};
        if (!is_cmyk && alpha_kind == EXTRASAMPLE_UNSPECIFIED)
            color.a = 255;
        else if (!is_cmyk && alpha_kind == EXTRASAMPLE_ASSOCALPHA)
            color = color_sum_mean(
                (ColorSum){255.0 * color.r, 255.0 * color.g, 255.0 * color.b, color.a});
        memcpy(pixel, &color, sizeof color);
    }
}

static bool read_pixels(TIFF *tiff, TiffSource *source, Decoded *out, Error *error) {
    uint16_t alpha_kind = keep_fourth_channel(tiff, out);
    TIFFRGBAImage reader;
    if (!TIFFRGBAImageBegin(&reader, tiff, true, source->problem))
        return cannot_read(source, error);
    /* libtiff can mirror a picture but not turn it, so the rows are taken as they are stored. */
    reader.req_orientation = reader.orientation;
    *source->problem = '\0';
    bool ok = image_check_size(reader.width, reader.height, error) &&
              image_init(&out->image, (int)reader.width, (int)reader.height, 4, error) &&
              (TIFFRGBAImageGet(&reader, (void *)out->image.pixels, reader.width, reader.height) ||
               cannot_read(source, error));
    TIFFRGBAImageEnd(&reader);
    if (!ok)
        return false;
    unpack(&out->image, out->is_cmyk, alpha_kind);
    read_bytes_field(tiff, TIFFTAG_ICCPROFILE, &out->profile);
    return true;
}

static bool read_tiff(TIFF *tiff, TiffSource *source, ImageUse use, Decoded *out, Error *error) {
    if (!skip_previews(tiff))
        return FAIL(error, "only a preview in it can be read, as in a camera's raw file; convert "
                           "it to JPEG or PNG");
    out->orientation = tiff_short_field(tiff, TIFFTAG_ORIENTATION);
    read_bytes_field(tiff, TIFFTAG_XMLPACKET, &out->xmp);
    return tiff_has_numbers(tiff) ? tiff_read_numbers(tiff, use, &out->image, error)
                                  : read_pixels(tiff, source, out, error);
}

bool tiff_decode(const uint8_t *bytes, size_t length, ImageUse use, Decoded *out, Error *error) {
    TiffSource source = {bytes, length};
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (!options)
        return FAIL_MEMORY(error);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, MOST_BYTES_AT_ONCE);
    TIFFOpenOptionsSetErrorHandlerExtR(options, on_problem, &source);
    TIFFOpenOptionsSetWarningHandlerExtR(options, on_problem, NULL);
    TIFF *tiff = TIFFClientOpenExt("the file", "rm", &source, on_read, on_read, on_seek, on_close,
                                   on_size, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    if (!tiff)
        return cannot_read(&source, error);
    bool ok = read_tiff(tiff, &source, use, out, error);
    TIFFClose(tiff);
    return ok;
}
