#include "image/project.h"

#include "base/number.h"
#include "image/bilinear.h"

#include <string.h>

/* The work goes by blocks, so that the map's rows stay in the cache where a face's rows curve. */
enum { BLOCK = MOST_SAMPLES, GROUP = 4, GROUPS = BLOCK / GROUP };

/* In the face's pixels. */
#define MOST_STRAY 0.07F

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Integers __attribute__((vector_size(16)));

/* The four sides have the front's bearings and the two poles the bottom's, turned and mirrored. */
static const struct {
    float east, east_sign, south_sign;
} SYMMETRY[SIDE_COUNT] = {{0, 1, 1},      {0.25F, 1, 1}, {0.5F, 1, 1},
                          {-0.25F, 1, 1}, {0, 1, -1},    {0.5F, -1, 1}};

static inline Floats all(float value) {
    return (Floats){value, value, value, value};
}

static inline Floats choose(Integers mask, Floats yes, Floats no) {
    return (Floats)((mask & (Integers)yes) | (~mask & (Integers)no));
}

static inline Floats magnitude(Floats a) {
    return (Floats)((Integers)a & INT32_MAX);
}

/* atan2 in turns, by Abramowitz and Stegun's polynomial 4.4.49. */
static inline Floats bearing(Floats y, Floats x) {
    Floats rise = magnitude(y), run = magnitude(x);
    Integers is_steep = rise > run;
    Floats t = choose(is_steep, run, rise) / (choose(is_steep, rise, run) + 1e-20F);
    Floats t2 = t * t, t4 = t2 * t2, t8 = t4 * t4;
    Floats low = 1 - 0.3333314528F * t2 + t4 * (0.1999355085F - 0.1420889944F * t2);
    Floats high = 0.1065626393F - 0.0752896400F * t2 +
                  t4 * (0.0429096138F - 0.0161657367F * t2 + 0.0028662257F * t4);
    Floats turns = (low + t8 * high) * t * (float)(0.5 / PI);
    turns = choose(is_steep, 0.25F - turns, turns);
    turns = choose(x < 0, 0.5F - turns, turns);
    return choose(y < 0, -turns, turns);
}

static inline Floats hypotenuse(Floats a, Floats b) {
    Floats squares = a * a + b * b;
    return (Floats){sqrtf(squares[0]), sqrtf(squares[1]), sqrtf(squares[2]), sqrtf(squares[3])};
}

/* One face, and how its bearings become places on the map, in subpixels. */
typedef struct {
    float half_size;
    bool is_pole;
    float east, east_sign;
    float x_scale, x_middle, y_scale, y_middle;
} Placing;

static Placing placing_for(const Image *map, Coverage coverage, Side side, int size) {
    double x_scale = SUBPIXELS * 360.0 * map->width / coverage.width;
    double y_scale = SUBPIXELS * 360.0 * map->height / coverage.height;
    return (Placing){.half_size = (float)size / 2,
                     .is_pole = side >= SIDE_TOP,
                     .east = (float)remainder(SYMMETRY[side].east - coverage.east / 360, 1),
                     .east_sign = SYMMETRY[side].east_sign,
                     .x_scale = (float)x_scale,
                     .x_middle = (float)(SUBPIXELS * (map->width - 1) / 2.0 + 0.5),
                     .y_scale = (float)y_scale * SYMMETRY[side].south_sign,
                     .y_middle = (float)(SUBPIXELS * (map->height - 1) / 2.0 + 0.5 +
                                         y_scale * coverage.north / 360)};
}

/* Turns east of the map's centre, and south of its equator, of BLOCK pixels in one row. */
typedef struct {
    Floats east[GROUPS], south[GROUPS];
} Bearings;

static void find_bearings(const Placing *placing, int left, int row, bool wants_east,
                          Bearings *restrict out) {
    Floats u = (float)left - placing->half_size + (Floats){0.5F, 1.5F, 2.5F, 3.5F};
    Floats v = all((float)row - placing->half_size + 0.5F), depth = all(placing->half_size);
    Floats ahead = placing->is_pole ? v : depth, below = placing->is_pole ? depth : v;
    for (int i = 0; i < GROUPS; i++, u += GROUP) {
        if (wants_east)
            out->east[i] = placing->east + placing->east_sign * bearing(u, ahead);
        out->south[i] = bearing(below, hypotenuse(u, ahead));
    }
}

/* Down a column, bearings follow a curve whose radius is at least `reach`: the distance to the
 * pole, or on a side half as much again as that to the eye. Straight lines between rows this far
 * apart stray from it by MOST_STRAY at most. */
static int exact_row_spacing(Placing placing, Region block) {
    float reach = 1.5F * placing.half_size;
    if (placing.is_pole)
        reach = hypotf((float)block.left + BLOCK / 2.0F - placing.half_size,
                       (float)block.top + BLOCK / 2.0F - placing.half_size) -
                BLOCK;
    int spacing = BLOCK;
    while (spacing > 1 && (float)(spacing * spacing) > 8 * MOST_STRAY * reach)
        spacing /= 2;
    return spacing;
}

/* A block of the face, and where on the map its pixels lie. */
typedef struct {
    Region block;
    int32_t xs[BLOCK][BLOCK], ys[BLOCK][BLOCK];
    bool is_pole; /* or else all rows have the first one's xs */
} Batch;

static inline void store_whole(Floats places, int32_t *out) {
    Integers whole = __builtin_convertvector(places, Integers);
    memcpy(out, &whole, sizeof whole);
}

static inline Floats x_at(Placing placing, Floats east) {
    east -= __builtin_convertvector(__builtin_convertvector(1.999999F * east, Integers), Floats);
    return east * placing.x_scale + placing.x_middle;
}

static void place_block(Placing placing, Region block, Batch *out) {
    int spacing = exact_row_spacing(placing, block);
    out->is_pole = placing.is_pole;
    Bearings below;
    find_bearings(&placing, block.left, block.top, true, &below);
    for (int top = 0; top < block.height; top += spacing) {
        Bearings above = below;
        find_bearings(&placing, block.left, block.top + top + spacing, placing.is_pole, &below);
        for (size_t i = 0; i < GROUPS; i++) {
            Floats east = above.east[i], east_step = (below.east[i] - east) / (float)spacing;
            for (int row = top; row < (placing.is_pole ? top + spacing : 1);
                 row++, east += east_step)
                store_whole(x_at(placing, east), &out->xs[row][i * GROUP]);
            Floats y = above.south[i] * placing.y_scale + placing.y_middle;
            Floats y_step = (below.south[i] - above.south[i]) * (placing.y_scale / (float)spacing);
            for (int row = top; row < top + spacing; row++, y += y_step)
                store_whole(y, &out->ys[row][i * GROUP]);
        }
    }
}

static const int32_t *xs_of(const Batch *batch, int row) {
    return batch->xs[batch->is_pole ? row : 0];
}

/* Waiting for the map's rows takes longer than mixing them, so the next batch's are sent for. */
static void sample_batch(const Image *map, bool wraps, const Batch *batch, const Batch *next,
                         Image *out) {
    Region block = batch->block;
    uint8_t row[4 * BLOCK + 4];
    bool has_room = block.left + block.width + 2 <= out->width;
    for (int y = 0; y < block.height; y++) {
        if (next && y < next->block.height)
            bilinear_prefetch(map, xs_of(next, y), next->ys[y], next->block.width);
        /* What is written past the block's row is written again by the next block. */
        uint8_t *place = image_at(out, block.left, block.top + y);
        bilinear_row(map, wraps, xs_of(batch, y), batch->ys[y], block.width,
                     has_room ? place : row);
        if (!has_room)
            memcpy(place, row, (size_t)block.width * (size_t)map->channels);
    }
}

void project_region(const Image *map, Coverage coverage, Side side, int size, Region region,
                    Image *out) {
    Placing placing = placing_for(map, coverage, side, size);
    Batch batches[2] = {{{0}}};
    size_t count = 0;
    for (int top = 0; top < region.height; top += BLOCK)
        for (int left = 0; left < region.width; left += BLOCK) {
            int width = region.width - left < BLOCK ? region.width - left : BLOCK;
            int height = region.height - top < BLOCK ? region.height - top : BLOCK;
            Batch *last = &batches[count++ % 2], *next = &batches[count % 2];
            next->block = (Region){left, top, width, height};
            place_block(placing, (Region){region.left + left, region.top + top, width, height},
                        next);
            sample_batch(map, coverage_wraps(coverage), last, next, out);
        }
    sample_batch(map, coverage_wraps(coverage), &batches[count % 2], NULL, out);
}
