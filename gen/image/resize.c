#include "image/resize.h"

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STBIR_DEFAULT_FILTER_DOWNSAMPLE STBIR_FILTER_CATMULLROM

/* Debian 12 and Ubuntu 24.04 ship version 1, and later systems version 2. */
#if __has_include(<stb/stb_image_resize2.h>)
#include <stb/stb_image_resize2.h>

static bool resample(const Image *from, ImageUse use, Image *to) {
    return (use == IMAGE_COLOR ? stbir_resize_uint8_srgb : stbir_resize_uint8_linear)(
               from->pixels, from->width, from->height, 0, to->pixels, to->width, to->height, 0,
               from->channels == 4 ? STBIR_RGBA : STBIR_RGB) != NULL;
}
#else
#include <stb/stb_image_resize.h>

static bool resample(const Image *from, ImageUse use, Image *to) {
    return stbir_resize_uint8_generic(
        from->pixels, from->width, from->height, 0, to->pixels, to->width, to->height, 0,
        from->channels, from->channels == 4 ? 3 : STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP,
        STBIR_FILTER_DEFAULT, use == IMAGE_COLOR ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR,
        NULL);
}
#endif

static void halve_row(const Image *source, int y, Image *out) {
    int below = 2 * y + (2 * y + 1 < source->height);
    for (int x = 0; x < out->width; x++) {
        int right = 2 * x + (2 * x + 1 < source->width);
        Color block[] = {image_get(source, 2 * x, 2 * y), image_get(source, right, 2 * y),
                         image_get(source, 2 * x, below), image_get(source, right, below)};
        ColorSum sum = {0};
        for (size_t i = 0; i < 4; i++)
            color_sum_add(&sum, block[i], 0.25);
        image_put(out, x, y, color_sum_mean(sum));
    }
}

bool image_halve(const Image *source, Image *out, Error *error) {
    if (!image_init(out, (source->width + 1) / 2, (source->height + 1) / 2, source->channels,
                    error))
        return false;
    for (int y = 0; y < out->height; y++)
        halve_row(source, y, out);
    return true;
}

bool image_halve_to(const Image *source, int width, Image *out, Error *error) {
    bool ok = (source->width > width ? image_halve : image_copy)(source, out, error);
    while (ok && out->width > width) {
        Image half;
        ok = image_halve(out, &half, error);
        image_replace(out, &half);
    }
    return ok;
}

bool image_resize(const Image *source, int width, int height, ImageUse use, Image *out,
                  Error *error) {
    /* Filtering to the same size would only blur. */
    if (width == source->width && height == source->height)
        return image_copy(source, out, error);
    Image reduced = {0};
    bool is_far_larger = source->width > 6 * width && source->height > 6 * height;
    int roomy = 6 * (width > height ? width : height);
    bool ok = (!is_far_larger || image_halve_to(source, roomy, &reduced, error)) &&
              image_init(out, width, height, source->channels, error);
    if (ok && !resample(is_far_larger ? &reduced : source, use, out)) {
        image_free(out);
        ok = FAIL_MEMORY(error);
    }
    image_free(&reduced);
    return ok;
}
