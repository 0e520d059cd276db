#include "image/bilinear.h"

#include "base/number.h"
#include "image/avx2.h"
#include "image/lanes.h"

#include <math.h>

enum { FAR = 4, PREFETCH_STEP = 8 };

/* For the map's edges, and for maps with alpha. */
__attribute__((noinline)) static void sample_anywhere(const Image *map, bool wraps, int32_t x,
                                                      int32_t y, uint8_t *out) {
    int last = map->width - 1;
    double column = wraps ? fmod((double)x / SUBPIXELS + map->width, map->width)
                          : clamp(0, (double)x / SUBPIXELS, last);
    double row = clamp(0, (double)y / SUBPIXELS, map->height - 1);
    int left = (int)column, top = (int)row;
    double across = column - left, down = row - top;
    Color color =
        image_mix(map, left, left < last ? left + 1 : 0, top, top + (down > 0), across, down);
    memcpy(out, &color, sizeof color);
}

#define WEIGHT(n)                                                                                  \
    { SUBPIXELS - (n), SUBPIXELS - (n), SUBPIXELS - (n), n, n, n }
#define WEIGHTS_4(n) WEIGHT(n), WEIGHT((n) + 1), WEIGHT((n) + 2), WEIGHT((n) + 3)
#define WEIGHTS_16(n) WEIGHTS_4(n), WEIGHTS_4((n) + 4), WEIGHTS_4((n) + 8), WEIGHTS_4((n) + 12)
#define WEIGHTS_64(n)                                                                              \
    WEIGHTS_16(n), WEIGHTS_16((n) + 16), WEIGHTS_16((n) + 32), WEIGHTS_16((n) + 48)
static const Lanes ACROSS[SUBPIXELS] = {WEIGHTS_64(0), WEIGHTS_64(64)};

/* Far past a partial map's edge, a pixel near that edge will do, and is quicker to get. */
static inline uint32_t pulled_in(int32_t place, uint32_t count) {
    return place < -FAR * SUBPIXELS                                      ? 0
           : place > (int32_t)(count + 2 + FAR) * SUBPIXELS && count > 0 ? count * SUBPIXELS - 1
                                                                         : (uint32_t)place;
}

static void sample_singly(const Image *map, bool wraps, const int32_t *xs, const int32_t *ys,
                          int count, uint8_t *out) {
    const uint8_t *pixels = map->pixels;
    size_t channels = (size_t)map->channels, stride = channels * (size_t)map->width;
    uint32_t columns = channels == 3 && map->width > 2 ? (uint32_t)map->width - 2 : 0;
    uint32_t rows = (uint32_t)map->height - 1;
    for (int i = 0; i < count; i++, out += channels) {
        uint32_t x = (uint32_t)xs[i], y = (uint32_t)ys[i];
        if (x / SUBPIXELS >= columns || y / SUBPIXELS >= rows) {
            x = pulled_in(xs[i], columns);
            y = pulled_in(ys[i], rows);
            if (x / SUBPIXELS >= columns || y / SUBPIXELS >= rows) {
                sample_anywhere(map, wraps, xs[i], ys[i], out);
                continue;
            }
        }
        const uint8_t *at = pixels + y / SUBPIXELS * stride + (size_t)(x / SUBPIXELS) * 3;
        Lanes top = lanes_load(at), bottom = lanes_load(at + stride);
        Lanes pair = ((top << 7) + (bottom - top) * (uint16_t)(y % SUBPIXELS) + 64) >> 7;
        lanes_store(out, (lanes_fold(pair * ACROSS[x % SUBPIXELS]) + 64) >> 7);
    }
}

#ifdef __x86_64__
/* Eight bytes from each of places 0, 1, 4 and 5, made signed, as the multiplication wants them. */
AVX2 static inline __m256i load_four(const uint8_t *row, const uint32_t *at) {
    __m256i words[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        long long word;
        memcpy(&word, row + at[i / 2 * 4 + i % 2], sizeof word);
        words[i] = _mm256_set1_epi64x(word);
    }
    return _mm256_blend_epi32(_mm256_blend_epi32(words[0], words[1], 0x0C),
                              _mm256_blend_epi32(words[2], words[3], 0xC0), 0xF0) ^
           _mm256_set1_epi8(-128);
}

/* Each pair of signed bytes by its pair of weights, over SUBPIXELS and rounded. */
AVX2 static inline __m256i blend_pairs(__m256i pairs, __m256i weights) {
    return _mm256_mulhrs_epi16(_mm256_maddubs_epi16(weights, pairs),
                               _mm256_set1_epi16(32768 / SUBPIXELS));
}

/* Each pixel has four bytes of `weights`: left, right, top, bottom. Each half of the register has
 * those of its two pixels first. */
AVX2 static inline __m256i blend_four(const uint8_t *pixels, size_t stride, const uint32_t *at,
                                      __m256i weights) {
    __m256i top = load_four(pixels, at), bottom = load_four(pixels + stride, at);
    __m256i first = blend_pairs(_mm256_unpacklo_epi8(top, bottom),
                                _mm256_shuffle_epi8(weights, _mm256_set1_epi16(0x0302)));
    __m256i second = blend_pairs(_mm256_unpackhi_epi8(top, bottom),
                                 _mm256_shuffle_epi8(weights, _mm256_set1_epi16(0x0706)));
    __m256i pairs = _mm256_shuffle_epi8(_mm256_packs_epi16(first, second),
                                        TWICE(0, 3, 1, 4, 2, 5, 8, 11, 9, 12, 10, 13, 0, 0, 0, 0));
    return blend_pairs(
        pairs, _mm256_shuffle_epi8(weights, TWICE(0, 1, 0, 1, 0, 1, 4, 5, 4, 5, 4, 5, 0, 0, 0, 0)));
}

/* What sample_singly does, eight pixels at a time. Returns how many it did before it met an edge.
 */
AVX2 static int sample_by_eights(const Image *map, const int32_t *xs, const int32_t *ys, int count,
                                 uint8_t *out) {
    typedef uint32_t Words __attribute__((vector_size(32)));
    uint32_t stride = 3 * (uint32_t)map->width;
    const uint8_t *pixels = map->pixels;
    uint32_t offsets[MOST_SAMPLES];
    __m256i weights[MOST_SAMPLES / 8];
    int done = 0;
    for (; done + 8 <= count; done += 8) {
        Words x, y;
        memcpy(&x, xs + done, sizeof x);
        memcpy(&y, ys + done, sizeof y);
        if (_mm256_movemask_epi8((__m256i)((x / SUBPIXELS + 2 >= (uint32_t)map->width) |
                                           (y / SUBPIXELS + 1 >= (uint32_t)map->height))))
            break;
        Words at = y / SUBPIXELS * stride + x / SUBPIXELS * 3;
        Words shares = x % SUBPIXELS | (y % SUBPIXELS) << 16;
        weights[done / 8] = (__m256i)((shares << 8) + (SUBPIXELS * 0x10001 - shares));
        memcpy(offsets + done, &at, sizeof at);
    }
    for (int i = 0; i < done; i += 8, out += 24) {
        __m256i early = blend_four(pixels, stride, offsets + i, weights[i / 8]);
        __m256i late =
            blend_four(pixels, stride, offsets + i + 2, _mm256_srli_si256(weights[i / 8], 8));
        __m256i colors =
            _mm256_shuffle_epi8(_mm256_packs_epi16(early, late) ^ _mm256_set1_epi8(-128),
                                TWICE(0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, 0, 0, 0, 0));
        _mm_storeu_si128((__m128i *)out, _mm256_castsi256_si128(colors));
        _mm_storeu_si128((__m128i *)(out + 12), _mm256_extracti128_si256(colors, 1));
    }
    return done;
}
#endif

void bilinear_row(const Image *map, bool wraps, const int32_t *xs, const int32_t *ys, int count,
                  uint8_t *out) {
    int done = 0;
#ifdef __x86_64__
    if (map->channels == 3 && __builtin_cpu_supports("avx2"))
        done = sample_by_eights(map, xs, ys, count, out);
#endif
    if (done < count)
        sample_singly(map, wraps, xs + done, ys + done, count - done, out + 3 * (size_t)done);
}

void bilinear_prefetch(const Image *map, const int32_t *xs, const int32_t *ys, int count) {
    for (int i = PREFETCH_STEP / 2; i < count; i += PREFETCH_STEP) {
        int x = xs[i] / SUBPIXELS, y = ys[i] / SUBPIXELS + 1;
        if ((unsigned)x < (unsigned)map->width && (unsigned)y < (unsigned)map->height)
            __builtin_prefetch(image_at(map, x, y));
    }
}
