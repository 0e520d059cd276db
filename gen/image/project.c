#include "image/project.h"

#include "base/number.h"
#include "image/bilinear.h"

#include <string.h>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

/* The work goes by blocks, so that the map's rows stay in the cache where a face's rows curve. */
enum { BLOCK = 32, GROUP = 4 };

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Integers __attribute__((vector_size(16)));

/* Turns east of the map's centre, and south of its equator. */
typedef struct {
    Floats east[BLOCK][BLOCK / GROUP], south[BLOCK][BLOCK / GROUP];
} Bearings;

/* The four sides share one block of bearings and the two poles another, turned and mirrored. */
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

/* Where sqrtf may set errno, compilers take it a lane at a time. */
static inline Floats hypotenuse(Floats a, Floats b) {
    Floats squares = a * a + b * b;
#ifdef __x86_64__
    return _mm_sqrt_ps(squares);
#else
    return (Floats){sqrtf(squares[0]), sqrtf(squares[1]), sqrtf(squares[2]), sqrtf(squares[3])};
#endif
}

static void find_bearings(int size, Region block, Bearings *sides, Bearings *poles) {
    float pixel = 2 / (float)size;
    for (int group = 0; group * GROUP < block.width; group++) {
        float column = (float)(block.left + group * GROUP) - (float)size / 2;
        Floats u = (column + (Floats){0.5F, 1.5F, 2.5F, 3.5F}) * pixel;
        Floats east = bearing(u, all(1)), range = hypotenuse(u, all(1));
        for (int y = 0; y < block.height; y++) {
            Floats v = all(((float)(block.top + y) + 0.5F - (float)size / 2) * pixel);
            sides->east[y][group] = east;
            sides->south[y][group] = bearing(v, range);
            poles->east[y][group] = bearing(u, v);
            poles->south[y][group] = bearing(all(1), hypotenuse(u, v));
        }
    }
}

/* From bearings on one face to places on the map, in subpixels. */
typedef struct {
    float east, east_sign;
    float x_scale, x_middle, y_scale, y_middle;
} Placing;

static Placing placing_for(const Image *map, Coverage coverage, Side side) {
    double x_scale = SUBPIXELS * 360.0 * map->width / coverage.width;
    double y_scale = SUBPIXELS * 360.0 * map->height / coverage.height;
    return (Placing){.east = (float)remainder(SYMMETRY[side].east - coverage.east / 360, 1),
                     .east_sign = SYMMETRY[side].east_sign,
                     .x_scale = (float)x_scale,
                     .x_middle = (float)(SUBPIXELS * (map->width - 1) / 2.0 + 0.5),
                     .y_scale = (float)y_scale * SYMMETRY[side].south_sign,
                     .y_middle = (float)(SUBPIXELS * (map->height - 1) / 2.0 + 0.5 +
                                         y_scale * coverage.north / 360)};
}

static void place_row(Placing placing, const Bearings *bearings, int row, int count,
                      int32_t *restrict xs, int32_t *restrict ys) {
    for (int i = 0; i < count; i += GROUP) {
        Floats east = placing.east + placing.east_sign * bearings->east[row][i / GROUP];
        east -=
            __builtin_convertvector(__builtin_convertvector(1.999999F * east, Integers), Floats);
        Floats south = bearings->south[row][i / GROUP];
        Integers x = __builtin_convertvector(east * placing.x_scale + placing.x_middle, Integers);
        Integers y = __builtin_convertvector(south * placing.y_scale + placing.y_middle, Integers);
        memcpy(xs + i, &x, sizeof x);
        memcpy(ys + i, &y, sizeof y);
    }
}

/* A block of one face, and where on the map its pixels lie. */
typedef struct {
    Image *out; /* NULL for none */
    Region block;
    int32_t xs[BLOCK][BLOCK], ys[BLOCK][BLOCK];
} Batch;

/* Waiting for the map's rows takes longer than mixing them, so the next batch's are sent for. */
static void sample_batch(const Image *map, bool wraps, const Batch *batch, const Batch *next) {
    Region block = batch->block;
    uint8_t row[4 * BLOCK + 4];
    for (int y = 0; batch->out && y < block.height; y++) {
        if (next && y < next->block.height)
            bilinear_prefetch(map, next->xs[y], next->ys[y], next->block.width);
        bilinear_row(map, wraps, batch->xs[y], batch->ys[y], block.width, row);
        memcpy(image_at(batch->out, block.left, block.top + y), row,
               (size_t)block.width * (size_t)map->channels);
    }
}

void project_region(const Image *map, Coverage coverage, int size, Region region,
                    Image out[SIDE_COUNT]) {
    Placing placings[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++)
        placings[side] = placing_for(map, coverage, side);
    Bearings sides, poles;
    Batch batches[2] = {{0}};
    size_t count = 0;
    for (int top = 0; top < region.height; top += BLOCK)
        for (int left = 0; left < region.width; left += BLOCK) {
            int width = region.width - left < BLOCK ? region.width - left : BLOCK;
            int height = region.height - top < BLOCK ? region.height - top : BLOCK;
            find_bearings(size, (Region){region.left + left, region.top + top, width, height},
                          &sides, &poles);
            for (Side side = 0; side < SIDE_COUNT; side++) {
                if (!out[side].pixels)
                    continue;
                Batch *last = &batches[count++ % 2], *next = &batches[count % 2];
                next->out = &out[side];
                next->block = (Region){left, top, width, height};
                for (int y = 0; y < height; y++)
                    place_row(placings[side], side < SIDE_TOP ? &sides : &poles, y, width,
                              next->xs[y], next->ys[y]);
                sample_batch(map, coverage_wraps(coverage), last, next);
            }
        }
    sample_batch(map, coverage_wraps(coverage), &batches[count % 2], NULL);
}
