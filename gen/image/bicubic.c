#include "image/bicubic.h"

#include "base/number.h"
#include "image/lanes.h"

#include <math.h>

enum { WEIGHT_BITS = 6, WHOLE = 1 << WEIGHT_BITS };

typedef int16_t SignedLanes __attribute__((vector_size(16)));

Bicubic bicubic_make(void) {
    Bicubic curve;
    for (int phase = 0; phase < BICUBIC_PHASES; phase++) {
        double t = (double)phase / BICUBIC_PHASES;
        int16_t *weights = curve.weights[phase];
        weights[0] = (int16_t)lround(WHOLE * t * (-0.5 + t * (1 - 0.5 * t)));
        weights[2] = (int16_t)lround(WHOLE * t * (0.5 + t * (2 - 1.5 * t)));
        weights[3] = (int16_t)lround(WHOLE * t * t * (-0.5 + 0.5 * t));
        weights[1] = (int16_t)(WHOLE - weights[0] - weights[2] - weights[3]);
    }
    return curve;
}

/* Two pixels of each of four rows, as one pair. */
static inline SignedLanes mix_rows(const uint8_t *at, size_t stride, const int16_t weights[4]) {
    SignedLanes sum = (SignedLanes)lanes_load(at) * weights[0] +
                      (SignedLanes)lanes_load(at + stride) * weights[1] +
                      (SignedLanes)lanes_load(at + 2 * stride) * weights[2] +
                      (SignedLanes)lanes_load(at + 3 * stride) * weights[3];
    return (sum + WHOLE / 2) >> WEIGHT_BITS;
}

static inline SignedLanes weigh_pair(SignedLanes pair, const int16_t weights[2]) {
    static const SignedLanes first = {-1, -1, -1};
    return ((pair * weights[0]) & first) | ((pair * weights[1]) & ~first);
}

Color bicubic_sample(const Bicubic *curve, const Image *map, bool wraps, double x, double y) {
    /* A size is added, so that the division rounds down. */
    int fine_x = (int)((x + map->width + 1) * BICUBIC_PHASES + 0.5);
    int fine_y = (int)((y + map->height + 1) * BICUBIC_PHASES + 0.5);
    int left = fine_x / BICUBIC_PHASES - map->width - 2,
        top = fine_y / BICUBIC_PHASES - map->height - 2;
    uint8_t gathered[4][16];
    const uint8_t *at = gathered[0];
    size_t stride = sizeof *gathered;
    if (left >= 0 && left + 4 < map->width && top >= 0 && top + 3 < map->height) {
        at = image_at(map, left, top);
        stride = 3 * (size_t)map->width;
    } else {
        memset(gathered, 0, sizeof gathered);
        for (size_t i = 0; i < 16; i++) {
            int column = left + (int)(i % 4),
                row = (int)clamp(0, top + (int)(i >> 2), map->height - 1);
            column = wraps ? (column + 4 * map->width) % map->width
                           : (int)clamp(0, column, map->width - 1);
            memcpy(&gathered[i / 4][i % 4 * 3], image_at(map, column, row), 3);
        }
    }
    const int16_t *across = curve->weights[fine_x & (BICUBIC_PHASES - 1)];
    const int16_t *down = curve->weights[fine_y & (BICUBIC_PHASES - 1)];
    SignedLanes pair = weigh_pair(mix_rows(at, stride, down), across) +
                       weigh_pair(mix_rows(at + 6, stride, down), across + 2);
    SignedLanes sum = ((SignedLanes)lanes_fold((Lanes)pair) + WHOLE / 2) >> WEIGHT_BITS;
    sum = ((sum & (sum > 0)) | (sum > 255)) & 255;
    return (Color){(uint8_t)sum[0], (uint8_t)sum[1], (uint8_t)sum[2], 255};
}
