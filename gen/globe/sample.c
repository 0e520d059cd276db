#include "globe/sample.h"

#include <string.h>

#define WHOLE 1024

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
    int left = column(map, at.x), right = column(map, at.x + 1);
    int top = row(map, at.y), bottom = row(map, at.y + 1);
    /* Most of a map of lights or of water is flat. */
    Color corners[] = {image_get(map, left, top), image_get(map, right, top),
                       image_get(map, left, bottom), image_get(map, right, bottom)};
    return memcmp(corners, corners + 1, 3 * sizeof *corners) == 0
               ? corners[0]
               : image_mix(map, left, right, top, bottom, at.across, at.down);
}

/* Keys's cubic with a = -3/4, which sharpens a little. The weights add up to WHOLE. */
static void weigh(double t, int weights[4]) {
    double s = 1 - t;
    weights[0] = (int)(WHOLE * -0.75 * t * s * s);
    weights[2] = (int)(WHOLE * ((1.25 * s - 2.25) * s * s + 1));
    weights[3] = (int)(WHOLE * -0.75 * s * t * t);
    weights[1] = WHOLE - weights[0] - weights[2] - weights[3];
}

static inline int weighted(const uint8_t *line, const int offsets[4], const int weights[4]) {
    return line[offsets[0]] * weights[0] + line[offsets[1]] * weights[1] +
           line[offsets[2]] * weights[2] + line[offsets[3]] * weights[3];
}

Color map_sample_sharply(const Image *map, const Spot *spot) {
    Between at = locate(map, spot);
    int across[4], down[4], offsets[4], r = 0, g = 0, b = 0;
    weigh(at.across, across);
    weigh(at.down, down);
    for (int i = 0; i < 4; i++)
        offsets[i] = column(map, at.x + i - 1) * map->channels;
    for (int i = 0; i < 4; i++) {
        const uint8_t *line = image_at(map, 0, row(map, at.y + i - 1));
        r += down[i] * weighted(line, offsets, across);
        g += down[i] * weighted(line + 1, offsets, across);
        b += down[i] * weighted(line + 2, offsets, across);
    }
    double scale = 1.0 / (WHOLE * WHOLE);
    return (Color){color_byte(r * scale), color_byte(g * scale), color_byte(b * scale), 255};
}
