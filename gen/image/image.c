#include "image/image.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

#define TURN_BAND 128
#define MIX_STEPS 2048 /* between two pixels */

bool image_check_size(long long width, long long height, Error *error) {
    if (width < 1 || height < 1)
        return FAIL(error, "the image has no pixels");
    return (width <= MAX_IMAGE_SIDE && height <= MAX_IMAGE_SIDE &&
            width * height <= MAX_IMAGE_PIXELS) ||
           FAIL(error, "%lld×%lld is over the limit of %d megapixels, and %d px a side", width,
                height, MAX_IMAGE_PIXELS / 1000000, MAX_IMAGE_SIDE);
}

bool image_init(Image *image, int width, int height, int channels, Error *error) {
    *image = (Image){0};
    if (!image_check_size(width, height, error))
        return false;
    uint8_t *pixels = calloc((size_t)width * (size_t)height, (size_t)channels);
    if (!pixels)
        return FAIL_MEMORY(error);
    *image = (Image){width, height, channels, pixels};
    return true;
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

void image_replace(Image *image, Image *replacement) {
    free(image->pixels);
    *image = *replacement;
    *replacement = (Image){0};
}

bool image_crop(const Image *source, Region region, Image *out, Error *error) {
    if (!image_init(out, region.width, region.height, source->channels, error))
        return false;
    for (int y = 0; y < region.height; y++)
        memcpy(image_at(out, 0, y), image_at(source, region.left, region.top + y),
               (size_t)region.width * (size_t)source->channels);
    return true;
}

bool image_copy(const Image *source, Image *out, Error *error) {
    return image_crop(source, (Region){0, 0, source->width, source->height}, out, error);
}

bool image_orient(Image *image, int orientation, Error *error) {
    if (orientation < 2 || orientation > 8)
        return true;
    bool transposed = orientation >= 5;
    bool flip_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image turned;
    if (!image_init(&turned, transposed ? image->height : image->width,
                    transposed ? image->width : image->height, image->channels, error))
        return false;
    size_t channels = (size_t)image->channels;
    size_t step = transposed ? channels * (size_t)turned.width : channels;
    /* By bands of columns, so that the rows that they become stay in the cache. */
    for (int left = 0; left < image->width; left += TURN_BAND)
        for (int y = 0; y < image->height; y++) {
            const uint8_t *row = image_at(image, 0, flip_y ? image->height - 1 - y : y);
            uint8_t *to = image_at(&turned, transposed ? y : left, transposed ? left : y);
            int end = left + TURN_BAND < image->width ? left + TURN_BAND : image->width;
            for (int x = left; x < end; x++, to += step) {
                const uint8_t *from = row + channels * (size_t)(flip_x ? image->width - 1 - x : x);
                memcpy(to, from, 3);
                to[channels - 1] = from[channels - 1];
            }
        }
    image_replace(image, &turned);
    return true;
}

void image_drop_opaque_alpha(Image *image) {
    size_t count = (size_t)image->width * (size_t)image->height;
    if (image->channels != 4)
        return;
    for (size_t i = 0; i < count; i++)
        if (image->pixels[4 * i + 3] != 255)
            return;
    for (size_t i = 0; i < count; i++)
        memmove(image->pixels + 3 * i, image->pixels + 4 * i, 3);
    image->channels = 3;
}

void image_multiply(Image *image, Color tint) {
    if (color_is_white(tint))
        return;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            image_put(image, x, y, color_multiply(image_get(image, x, y), tint));
}

void image_flatten(Image *image, Color backdrop) {
    backdrop.a = 255;
    for (int y = 0; image->channels == 4 && y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            image_put(image, x, y, color_over(image_get(image, x, y), backdrop));
    image_drop_opaque_alpha(image);
}

static inline uint8_t mix_bytes(const uint8_t *above, const uint8_t *below, int left, int right,
                                int across, int down) {
    int upper = above[left] * MIX_STEPS + (above[right] - above[left]) * across;
    int lower = below[left] * MIX_STEPS + (below[right] - below[left]) * across;
    return (uint8_t)((unsigned)(upper * MIX_STEPS + (lower - upper) * down +
                                MIX_STEPS * MIX_STEPS / 2) /
                     (MIX_STEPS * MIX_STEPS));
}

Color image_mix(const Image *image, int left, int right, int top, int bottom, double across,
                double down) {
    if (image->channels == 3) {
        const uint8_t *above = image_at(image, 0, top), *below = image_at(image, 0, bottom);
        int x = (int)(across * MIX_STEPS), y = (int)(down * MIX_STEPS);
        int first = 3 * left, second = 3 * right;
        return (Color){mix_bytes(above, below, first, second, x, y),
                       mix_bytes(above + 1, below + 1, first, second, x, y),
                       mix_bytes(above + 2, below + 2, first, second, x, y), 255};
    }
    ColorSum sum = {0};
    color_sum_add(&sum, image_get(image, left, top), (1 - across) * (1 - down));
    color_sum_add(&sum, image_get(image, right, top), across * (1 - down));
    color_sum_add(&sum, image_get(image, left, bottom), (1 - across) * down);
    color_sum_add(&sum, image_get(image, right, bottom), across * down);
    return color_sum_mean(sum);
}

Color image_sample(const Image *image, double u, double v) {
    double x = clamp(0, u * image->width - 0.5, image->width - 1);
    double y = clamp(0, v * image->height - 0.5, image->height - 1);
    int left = (int)x, top = (int)y;
    return image_mix(image, left, left + (x > left), top, top + (y > top), x - left, y - top);
}
