#include "image/tiff_numbers.h"

#include "base/number.h"
#include "image/color_space.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Height models mark a void with the least 16-bit number, or one far past any height. */
#define VOID_SHORT (-32768)
#define VOID_BEYOND 1e30

typedef struct {
    TIFF *tiff;
    int format, bits;
    int channels; /* that are kept: 1, 3 or 4 */
    double no_data;
    Image *image;
    float *values; /* `channels` for each pixel; NAN for a void */
} Numbers;

bool tiff_has_numbers(TIFF *tiff) {
    int format = tiff_short_field(tiff, TIFFTAG_SAMPLEFORMAT);
    return format == SAMPLEFORMAT_INT || format == SAMPLEFORMAT_IEEEFP ||
           tiff_short_field(tiff, TIFFTAG_BITSPERSAMPLE) == 32;
}

static double from_half(unsigned half) {
    int exponent = (int)(half >> 10 & 31), fraction = (int)(half & 1023);
    double size = exponent == 31  ? NAN
                  : exponent == 0 ? ldexp(fraction, -24)
                                  : ldexp(1024 + fraction, exponent - 25);
    return half >> 15 ? -size : size;
}

/* libtiff has put the bytes in this machine's order. */
static double number_at(const Numbers *numbers, const void *block, size_t index) {
    if (numbers->format == SAMPLEFORMAT_IEEEFP)
        return numbers->bits == 16   ? from_half(((const uint16_t *)block)[index])
               : numbers->bits == 32 ? ((const float *)block)[index]
                                     : ((const double *)block)[index];
    if (numbers->format != SAMPLEFORMAT_INT)
        return ((const uint32_t *)block)[index];
    return numbers->bits == 8    ? ((const int8_t *)block)[index]
           : numbers->bits == 16 ? ((const int16_t *)block)[index]
           : numbers->bits == 32 ? ((const int32_t *)block)[index]
                                 : (double)((const int64_t *)block)[index];
}

/* GDAL's tag, which libtiff reads as one that it does not know or, from 4.5.1, as text. */
static double read_no_data(TIFF *tiff) {
    const TIFFField *field = TIFFFindField(tiff, TIFFTAG_GDAL_NODATA, TIFF_ASCII);
    const char *text = NULL;
    uint32_t length = 0;
    if (field && TIFFFieldPassCount(field))
        TIFFGetField(tiff, TIFFTAG_GDAL_NODATA, &length, &text);
    else if (field)
        TIFFGetField(tiff, TIFFTAG_GDAL_NODATA, &text);
    double value = NAN;
    return text && number_scan(&text, &value) ? value : NAN;
}

/* One channel of a strip or a tile, which has `stride` samples for each pixel. */
static void keep_channel(Numbers *numbers, const void *block, Region place, size_t first,
                         size_t stride, int channel) {
    const Image *image = numbers->image;
    for (int y = 0; y < place.height && place.top + y < image->height; y++)
        for (int x = 0; x < place.width && place.left + x < image->width; x++) {
            size_t from = (size_t)y * (size_t)place.width + (size_t)x;
            size_t to = (size_t)(place.top + y) * (size_t)image->width + (size_t)(place.left + x);
            double value = number_at(numbers, block, first + stride * from);
            bool is_void = !(fabs(value) < VOID_BEYOND) || value == VOID_SHORT ||
                           fabs(value - numbers->no_data) <= 1e-7 * fabs(value);
            numbers->values[to * (size_t)numbers->channels + (size_t)channel] =
                is_void ? NAN : (float)value;
        }
}

static bool read_block(Numbers *numbers, void *block, Region place) {
    TIFF *tiff = numbers->tiff;
    bool has_planes = tiff_short_field(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    size_t stride = has_planes ? 1 : tiff_short_field(tiff, TIFFTAG_SAMPLESPERPIXEL);
    uint32_t x = (uint32_t)place.left, y = (uint32_t)place.top;
    for (int channel = 0; channel < numbers->channels; channel++) {
        uint16_t plane = (uint16_t)channel;
        if ((channel == 0 || has_planes) &&
            (TIFFIsTiled(tiff)
                 ? TIFFReadTile(tiff, block, x, y, 0, plane)
                 : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, y, plane), block, -1)) < 0)
            return false;
        keep_channel(numbers, block, place, has_planes ? 0 : plane, stride, channel);
    }
    return true;
}

static bool read_values(Numbers *numbers, Error *error) {
    TIFF *tiff = numbers->tiff;
    const Image *image = numbers->image;
    uint32_t width = (uint32_t)image->width, height = (uint32_t)image->height;
    if (TIFFIsTiled(tiff))
        TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &width);
    TIFFGetField(tiff, TIFFIsTiled(tiff) ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, &height);
    height = height < (uint32_t)image->height ? height : (uint32_t)image->height;
    tmsize_t size = TIFFIsTiled(tiff) ? TIFFTileSize(tiff) : TIFFStripSize(tiff);
    if (!image_check_size(width, height, error))
        return false;
    void *block = size > 0 ? calloc(1, (size_t)size) : NULL;
    bool ok = block || FAIL_MEMORY(error);
    for (int top = 0; ok && top < image->height; top += (int)height)
        for (int left = 0; ok && left < image->width; left += (int)width)
            ok = read_block(numbers, block, (Region){left, top, (int)width, (int)height}) ||
                 FAIL(error, "cannot read the TIFF: the file is truncated or damaged");
    free(block);
    return ok;
}

static void make_pixels(const Numbers *numbers, ImageUse use) {
    Image *image = numbers->image;
    size_t count = (size_t)image->width * (size_t)image->height * (size_t)numbers->channels;
    bool is_fraction = numbers->format == SAMPLEFORMAT_IEEEFP && numbers->channels > 1;
    float low = is_fraction ? 0 : INFINITY, high = is_fraction ? 1 : -INFINITY;
    for (size_t i = 0; !is_fraction && i < count; i++) {
        low = numbers->values[i] < low ? numbers->values[i] : low;
        high = numbers->values[i] > high ? numbers->values[i] : high;
    }
    size_t copies = numbers->channels == 1 ? 3 : 1;
    for (size_t i = 0; i < count; i++) {
        double share = clamp(0, ((double)numbers->values[i] - low) / ((double)high - low), 1);
        bool is_light = is_fraction && use == IMAGE_COLOR && i % (size_t)numbers->channels < 3;
        memset(image->pixels + copies * i,
               color_byte(255 * (is_light ? srgb_from_light(share) : share)), copies);
    }
}

bool tiff_read_numbers(TIFF *tiff, ImageUse use, Image *out, Error *error) {
    int samples = tiff_short_field(tiff, TIFFTAG_SAMPLESPERPIXEL);
    bool is_rgb = samples >= 3 && tiff_short_field(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_RGB;
    Numbers numbers = {.tiff = tiff,
                       .format = tiff_short_field(tiff, TIFFTAG_SAMPLEFORMAT),
                       .bits = tiff_short_field(tiff, TIFFTAG_BITSPERSAMPLE),
                       .channels = !is_rgb ? 1 : 3 + (samples > 3),
                       .no_data = read_no_data(tiff),
                       .image = out};
    /* YCbCr shares samples between pixels, so its strips are shorter than they seem. */
    if (numbers.format > SAMPLEFORMAT_VOID ||
        tiff_short_field(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR ||
        !(numbers.bits == 16 || numbers.bits == 32 || numbers.bits == 64 ||
          (numbers.bits == 8 && numbers.format == SAMPLEFORMAT_INT)))
        return FAIL(error, "a TIFF of such %d-bit numbers is not supported; save it with 16 bits",
                    numbers.bits);
    uint32_t width = 0, height = 0;
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height);
    if (!image_check_size(width, height, error) ||
        !image_init(out, (int)width, (int)height, numbers.channels == 4 ? 4 : 3, error))
        return false;
    numbers.values = calloc((size_t)width * height, (size_t)numbers.channels * sizeof(float));
    bool ok = (numbers.values || FAIL_MEMORY(error)) && read_values(&numbers, error);
    if (ok)
        make_pixels(&numbers, use);
    free(numbers.values);
    return ok;
}
