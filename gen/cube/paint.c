#include "cube/paint.h"

#include "base/number.h"
#include "image/resize.h"

#include <string.h>

/* A margin is the picture at this many pixels a side, enlarged again and dimmed. */
#define BLURRED_SIDE 7
#define MARGIN_BRIGHTNESS 0.8

/* An edge is the outermost row of a thumbnail of this side, blurred by a share of its length. */
#define THUMBNAIL_SIDE 40
#define EDGE_BLUR 0.22

#define PALE 215

bool paint_plain(Color color, PixelSize size, Image *out, Error *error) {
    if (!image_init(out, size.width, size.height, color.a < 255 ? 4 : 3, error))
        return false;
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            image_put(out, x, y, color);
    return true;
}

bool paint_cropped(const Image *picture, PixelSize size, Image *out, Error *error) {
    double aspect = (double)size.width / size.height;
    Region middle = {.width = (int)clamp(1, round(picture->height * aspect), picture->width),
                     .height = (int)clamp(1, round(picture->width / aspect), picture->height)};
    middle.left = (picture->width - middle.width) / 2;
    middle.top = (picture->height - middle.height) / 2;
    Image cropped = {0};
    bool ok = image_crop(picture, middle, &cropped, error) &&
              image_resize(&cropped, size.width, size.height, IMAGE_COLOR, out, error);
    image_free(&cropped);
    return ok;
}

static bool paint_margins(const Image *picture, PixelSize size, Color mat, Image *out,
                          Error *error) {
    Image small = {0};
    bool ok = image_resize(picture, BLURRED_SIDE, BLURRED_SIDE, IMAGE_COLOR, &small, error);
    uint8_t level = color_byte(255 * MARGIN_BRIGHTNESS);
    if (ok)
        image_multiply(&small, (Color){level, level, level, 255});
    /* A cut-out has no colours to spread, so its margins are as clear as its own ground. */
    bool is_plain = mat.a > 0 || picture->channels == 4;
    for (int i = 0; ok && is_plain && i < BLURRED_SIDE * BLURRED_SIDE; i++)
        image_put(&small, i % BLURRED_SIDE, i / BLURRED_SIDE, mat);
    ok = ok && image_resize(&small, size.width, size.height, IMAGE_COLOR, out, error);
    image_free(&small);
    return ok;
}

bool paint_whole(const Image *picture, PixelSize size, Color mat, Image *out, Error *error) {
    double scale = fmin((double)size.width / picture->width, (double)size.height / picture->height);
    Image fitted = {0};
    bool ok =
        image_resize(picture, (int)fmax(1, round(scale * picture->width)),
                     (int)fmax(1, round(scale * picture->height)), IMAGE_COLOR, &fitted, error) &&
        paint_margins(picture, size, mat, out, error);
    int left = (size.width - fitted.width) / 2, top = (size.height - fitted.height) / 2;
    for (int y = 0; ok && y < fitted.height; y++)
        memcpy(image_at(out, left, top + y), image_at(&fitted, 0, y),
               (size_t)fitted.width * (size_t)fitted.channels);
    image_free(&fitted);
    return ok;
}

/* The colour near a point (u, v) of the thumbnail's border. */
static Color border_color(const Image *thumbnail, double u, double v, double blur) {
    ColorSum sum = {0};
    int last = THUMBNAIL_SIDE - 1;
    for (int i = 0; i <= last; i++) {
        const int places[][2] = {{i, 0}, {i, last}, {0, i}, {last, i}};
        for (size_t edge = 0; edge < COUNT_OF(places); edge++) {
            int x = places[edge][0], y = places[edge][1];
            double distance = hypot((double)x / last - u, (double)y / last - v) / blur;
            color_sum_add(&sum, image_get(thumbnail, x, y), exp(-distance * distance / 2));
        }
    }
    Color color = color_sum_mean(sum);
    color.a = 255;
    return color;
}

bool paint_from_edges(const Image *front, Color fill, Side side, PixelSize size, Image *out,
                      Error *error) {
    Image thumbnail = {0}, coarse = {0};
    bool ok = image_resize(front, THUMBNAIL_SIDE, THUMBNAIL_SIDE, IMAGE_COLOR, &thumbnail, error) &&
              image_init(&coarse, THUMBNAIL_SIDE / 2, THUMBNAIL_SIDE / 2, 3, error);
    if (ok)
        image_flatten(&thumbnail, fill);
    for (int y = 0; ok && y < coarse.height; y++)
        for (int x = 0; x < coarse.width; x++) {
            /* Each point takes the colour of the border where it lies, seen from the front. */
            Vec3 at = side_point(side, (x + 0.5) / coarse.width, (y + 0.5) / coarse.height);
            double inward = 1 - fmax(fabs(at.x), fabs(at.y));
            image_put(&coarse, x, y,
                      border_color(&thumbnail, (at.x + 1) / 2, (at.y + 1) / 2,
                                   EDGE_BLUR * (1 + inward * inward / 2)));
        }
    ok = ok && image_resize(&coarse, size.width, size.height, IMAGE_COLOR, out, error);
    image_free(&thumbnail);
    image_free(&coarse);
    return ok;
}

Color paint_mean_color(const Image *picture) {
    ColorSum sum = {0};
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            color_sum_add(&sum, image_get(picture, x, y), 1);
    return color_sum_mean(sum);
}

Color paint_ground_for(const Image *picture) {
    Color mean = picture->channels == 4 ? paint_mean_color(picture) : (Color){0};
    bool is_pale = mean.r > PALE && mean.g > PALE && mean.b > PALE;
    return is_pale ? (Color){44, 48, 58, 255} : (Color){255, 255, 255, 255};
}

bool paint_round_corners(Image *image, double radius, Error *error) {
    Image rounded;
    if (!image_init(&rounded, image->width, image->height, 4, error))
        return false;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            double across = fmax(0, radius - fmin(x + 0.5, image->width - x - 0.5));
            double down = fmax(0, radius - fmin(y + 0.5, image->height - y - 0.5));
            Color color = image_get(image, x, y);
            if (across > 0 && down > 0)
                color.a = color_byte(color.a * clamp(0, radius + 0.5 - hypot(across, down), 1));
            image_put(&rounded, x, y, color);
        }
    image_replace(image, &rounded);
    return true;
}
