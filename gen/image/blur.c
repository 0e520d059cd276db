#include "image/blur.h"

#include <math.h>
#include <stdlib.h>

static void blur_line(uint8_t *first, size_t stride, int length, int reach, long *sums) {
    sums[0] = 0;
    for (int i = 0; i < length; i++)
        sums[i + 1] = sums[i] + first[(size_t)i * stride];
    for (int i = 0; i < length; i++) {
        long sum =
            sums[i + reach < length ? i + reach + 1 : length] - sums[i > reach ? i - reach : 0];
        first[(size_t)i * stride] = (uint8_t)((sum + reach) / (2 * reach + 1));
    }
}

/* Three box blurs, each about two deviations wide, as the Filter Effects specification has it. */
bool image_blur_alpha(Image *image, double deviation, Error *error) {
    long *sums = calloc((size_t)image->width + (size_t)image->height, sizeof *sums);
    if (!sums)
        return FAIL_MEMORY(error);
    int reach = (int)round(0.94 * deviation);
    for (int pass = 0; pass < 3; pass++) {
        for (int y = 0; y < image->height; y++)
            blur_line(image_at(image, 0, y) + 3, 4, image->width, reach, sums);
        for (int x = 0; x < image->width; x++)
            blur_line(image_at(image, x, 0) + 3, 4 * (size_t)image->width, image->height, reach,
                      sums);
    }
    free(sums);
    return true;
}
