#include "globe/sample.h"

/* The pixel up and to the left of a spot, and how far past its centre the spot is. */
typedef struct {
    int x, y;
    double across, down;
} Between;

static Between locate(const Image *map, const Spot *spot) {
    /* Counted from one pixel further back, so that the casts round down. */
    double x = spot->u * map->width + 0.5, y = spot->v * map->height + 0.5;
    return (Between){(int)x - 1, (int)y - 1, x - (int)x, y - (int)y};
}

static int column(const Image *map, int x) {
    return x >= 0 && x < map->width ? x : (x + 2 * map->width) % map->width;
}

static int row(const Image *map, int y) {
    return y < 0 ? 0 : y < map->height ? y : map->height - 1;
}

Color map_sample(const Image *map, const Spot *spot) {
    Between at = locate(map, spot);
    return image_mix(map, column(map, at.x), column(map, at.x + 1), row(map, at.y),
                     row(map, at.y + 1), at.across, at.down);
}

/* Keys's cubic with a = -3/4, which sharpens a little. */
static void weigh(float t, float weights[4]) {
    float s = 1 - t;
    weights[0] = -0.75F * t * s * s;
    weights[1] = (1.25F * t - 2.25F) * t * t + 1;
    weights[2] = (1.25F * s - 2.25F) * s * s + 1;
    weights[3] = -0.75F * s * t * t;
}

Color map_sample_sharply(const Image *map, const Spot *spot) {
    Between at = locate(map, spot);
    float across[4], down[4], r = 0, g = 0, b = 0;
    int offsets[4];
    weigh((float)at.across, across);
    weigh((float)at.down, down);
    for (int i = 0; i < 4; i++)
        offsets[i] = column(map, at.x + i - 1) * map->channels;
    for (int j = 0; j < 4; j++) {
        const uint8_t *line = image_at(map, 0, row(map, at.y + j - 1));
        for (int i = 0; i < 4; i++) {
            const uint8_t *pixel = line + offsets[i];
            float weight = across[i] * down[j];
            r += weight * (float)pixel[0];
            g += weight * (float)pixel[1];
            b += weight * (float)pixel[2];
        }
    }
    return (Color){color_byte(r), color_byte(g), color_byte(b), 255};
}
