#include "image/stereo.h"

#include "image/layout.h"

#include <math.h>

/* Cells are far wider than the shift from one eye to the other. */
enum { CELLS = 24, SAMPLES = 8 };

/* The eyes differ by less than this share of what other parts of the picture do. */
#define MOST_DIFFERENCE 0.35

typedef struct {
    double rgb[CELLS][CELLS][3];
} Thumbnail;

/* The first index runs from one eye to the other. */
static void shrink(const Image *image, bool is_stacked, Thumbnail *out) {
    *out = (Thumbnail){0};
    for (int along = 0; along < CELLS * SAMPLES; along++)
        for (int across = 0; across < CELLS * SAMPLES; across++) {
            const uint8_t *pixel =
                image_at(image, (is_stacked ? across : along) * image->width / (CELLS * SAMPLES),
                         (is_stacked ? along : across) * image->height / (CELLS * SAMPLES));
            for (int channel = 0; channel < 3; channel++)
                out->rgb[along / SAMPLES][across / SAMPLES][channel] += pixel[channel];
        }
}

/* The mean, out of 255, between cells that lie so far apart. */
static double difference_at(const Thumbnail *thumbnail, int shift) {
    double sum = 0;
    for (int along = 0; along < CELLS; along++)
        for (int across = 0; across < CELLS; across++)
            for (int channel = 0; channel < 3; channel++)
                sum += fabs(thumbnail->rgb[along][across][channel] -
                            thumbnail->rgb[(along + shift) % CELLS][across][channel]);
    return sum / (3 * CELLS * CELLS * SAMPLES * SAMPLES);
}

/* A plain picture or a pattern also matches itself at other shifts. */
static bool has_like_halves(const Image *image, bool is_stacked) {
    Thumbnail thumbnail;
    shrink(image, is_stacked, &thumbnail);
    double elsewhere =
        fmin(difference_at(&thumbnail, CELLS / 4), difference_at(&thumbnail, CELLS / 6));
    return elsewhere > 2 && difference_at(&thumbnail, CELLS / 2) < MOST_DIFFERENCE * elsewhere;
}

Region stereo_first_eye(const Image *image) {
    int width = image->width, height = image->height;
    if (shape_is_nearly_whole_map(width, height / 2) && has_like_halves(image, true))
        return (Region){0, 0, width, height / 2};
    if (shape_is_nearly_whole_map(width / 2, height) && has_like_halves(image, false))
        return (Region){0, 0, width / 2, height};
    return (Region){0, 0, width, height};
}
