/* Pixels in memory: 8-bit sRGB, rows from the top, alpha not premultiplied. Start with {0}. */
#ifndef LITCUBE_IMAGE_IMAGE_H
#define LITCUBE_IMAGE_IMAGE_H

#include "base/color.h"
#include "base/error.h"

#include <stddef.h>

#define MAX_IMAGE_PIXELS 400000000
#define MAX_IMAGE_SIDE 65500

typedef struct {
    int width, height;
    int channels; /* 3, or 4 with alpha */
    uint8_t *pixels;
} Image;

/* Colours follow their profile and are mixed as light. Data, such as heights, is left as it is. */
typedef enum { IMAGE_COLOR, IMAGE_DATA } ImageUse;

typedef struct {
    int left, top, width, height;
} Region;

bool image_check_size(long long width, long long height, Error *error);

/* Transparent black. Refuses a size past the limits before it allocates. */
bool image_init(Image *image, int width, int height, int channels, Error *error);
void image_free(Image *image);

/* Frees `image`, moves `replacement` there, and leaves `replacement` empty. */
void image_replace(Image *image, Image *replacement);

bool image_crop(const Image *source, Region region, Image *out, Error *error);
bool image_copy(const Image *source, Image *out, Error *error);

/* Turns and mirrors in place, by EXIF's numbering: 1 is upright and 3 is upside down. */
bool image_orient(Image *image, int orientation, Error *error);

/* Drops the alpha channel if it hides nothing. */
void image_drop_opaque_alpha(Image *image);

/* Tints in place, as a coloured light would. */
void image_multiply(Image *image, Color tint);

/* Lays it over an opaque colour, in place, and drops its alpha. */
void image_flatten(Image *image, Color backdrop);

/* Between two columns and two rows. `across` and `down` are the weights of the second ones. */
Color image_mix(const Image *image, int left, int right, int top, int bottom, double across,
                double down);

/* Bilinear, with u and v from 0 to 1 and the edges extended. */
Color image_sample(const Image *image, double u, double v);

static inline uint8_t *image_at(const Image *image, int x, int y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * (size_t)image->channels;
}

static inline Color image_get(const Image *image, int x, int y) {
    const uint8_t *pixel = image_at(image, x, y);
    return (Color){pixel[0], pixel[1], pixel[2], image->channels == 4 ? pixel[3] : 255};
}

static inline void image_put(Image *image, int x, int y, Color color) {
    uint8_t *pixel = image_at(image, x, y);
    pixel[0] = color.r;
    pixel[1] = color.g;
    pixel[2] = color.b;
    if (image->channels == 4)
        pixel[3] = color.a;
}

/* A weighted mean in which the colour of a transparent pixel does not count. Start with {0}. */
typedef struct {
    double r, g, b, a;
} ColorSum;

static inline void color_sum_add(ColorSum *sum, Color color, double weight) {
    double cover = weight * color.a;
    sum->r += cover * color.r;
    sum->g += cover * color.g;
    sum->b += cover * color.b;
    sum->a += cover;
}

/* For weights that add up to 1. */
static inline Color color_sum_mean(ColorSum sum) {
    double scale = sum.a > 0 ? 1 / sum.a : 0;
    return (Color){color_byte(sum.r * scale), color_byte(sum.g * scale), color_byte(sum.b * scale),
                   color_byte(sum.a)};
}

static inline uint8_t byte_over(unsigned top, unsigned bottom, unsigned alpha) {
    return (uint8_t)((top * alpha + bottom * (255 - alpha) + 127) / 255);
}

static inline Color color_over(Color top, Color bottom) {
    if (bottom.a == 255)
        return (Color){byte_over(top.r, bottom.r, top.a), byte_over(top.g, bottom.g, top.a),
                       byte_over(top.b, bottom.b, top.a), 255};
    ColorSum sum = {0};
    color_sum_add(&sum, top, 1);
    color_sum_add(&sum, bottom, 1 - top.a / 255.0);
    return color_sum_mean(sum);
}

#endif
