/* TGA and BMP, through stb_image. Its other decoders are left out. */
#include "image/formats.h"

#include <stdlib.h>
#include <string.h>

#ifndef __clang_analyzer__ /* which would judge the library's code as ours */
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#include <stb/stb_image.h>

enum { TGA_HEADER_BYTES = 18, TGA_DESCRIPTOR = 17, TGA_RIGHT_TO_LEFT = 0x10, MIRRORED = 2 };

/* A run of 128 pixels takes two bytes. */
#define MOST_PIXELS_A_BYTE 64

/* stb_image takes zeros for what a file lacks, so its reads are watched. */
typedef struct {
    const uint8_t *bytes;
    size_t remaining;
    const char *read_ahead; /* its own buffer, which it fills without needing all of it */
    bool is_truncated;
} BitmapSource;

static void on_skip(void *context, int count) {
    BitmapSource *source = context;
    size_t step = (size_t)count < source->remaining ? (size_t)count : source->remaining;
    source->bytes += step;
    source->remaining -= step;
}

static int on_read(void *context, char *out, int wanted) {
    BitmapSource *source = context;
    int count = (size_t)wanted < source->remaining ? wanted : (int)source->remaining;
    if (!source->read_ahead)
        source->read_ahead = out;
    source->is_truncated |= out == source->read_ahead ? count == 0 : count < wanted;
    memcpy(out, source->bytes, (size_t)count);
    on_skip(source, count);
    return count;
}

static int on_end(void *context) {
    return ((const BitmapSource *)context)->remaining == 0;
}

/* Some writers pad a pixel to 32 bits with zeros. */
static void show_if_invisible(Image *image) {
    size_t end = 4 * (size_t)image->width * (size_t)image->height;
    for (size_t i = 3; i < end; i += 4)
        if (image->pixels[i] > 0)
            return;
    for (size_t i = 3; i < end; i += 4)
        image->pixels[i] = 255;
}

bool tga_is_likely(const uint8_t *bytes, size_t length) {
    int width = 0, height = 0, channels = 0;
    return length >= TGA_HEADER_BYTES && bytes[1] <= 1 &&
           stbi_info_from_memory(bytes, TGA_HEADER_BYTES, &width, &height, &channels);
}

bool bitmap_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error) {
    bool is_tga = tga_is_likely(bytes, length);
    const char *format = is_tga ? "TGA" : "BMP";
    int width = 0, height = 0, channels = 0;
    if (!stbi_info_from_memory(bytes, (int)length, &width, &height, &channels))
        return FAIL(error,
                    "cannot read the BMP: it is damaged, or of a rare kind; convert it to PNG");
    /* A BMP whose rows start at the top has a negative height. */
    if (!image_check_size(width, llabs(height), error))
        return false;
    BitmapSource source = {bytes, length};
    source.is_truncated = width * llabs(height) / MOST_PIXELS_A_BYTE > (long long)length;
    int kept = channels % 2 == 0 ? 4 : 3;
    uint8_t *pixels = source.is_truncated
                          ? NULL
                          : stbi_load_from_callbacks(&(stbi_io_callbacks){on_read, on_skip, on_end},
                                                     &source, &width, &height, &channels, kept);
    out->image = (Image){width, height, kept, pixels};
    if (source.is_truncated || !pixels)
        return FAIL(error, "cannot read the %s: %s", format,
                    source.is_truncated ? "the file is truncated" : stbi_failure_reason());
    if (kept == 4)
        show_if_invisible(&out->image);
    if (is_tga && bytes[TGA_DESCRIPTOR] & TGA_RIGHT_TO_LEFT)
        out->orientation = MIRRORED;
    return true;
}
