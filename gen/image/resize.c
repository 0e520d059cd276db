#include "image/resize.h"

#include "image/avx2.h"
#include "image/lanes.h"

/* A picture that shrinks by more than this is halved first. */
#define MOST_FILTERED 4

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STBIR_DEFAULT_FILTER_DOWNSAMPLE STBIR_FILTER_CATMULLROM

/* Debian 12 and Ubuntu 24.04 ship version 1, and later systems version 2. */
#if __has_include(<stb/stb_image_resize2.h>)
#include <stb/stb_image_resize2.h>

static bool resample(const Image *from, ImageUse use, Image *to) {
    return (use == IMAGE_COLOR ? stbir_resize_uint8_srgb : stbir_resize_uint8_linear)(
               from->pixels, from->width, from->height, 0, to->pixels, to->width, to->height, 0,
               from->channels == 4 ? STBIR_RGBA : STBIR_RGB) != NULL;
}
#else
#include <stb/stb_image_resize.h>

static bool resample(const Image *from, ImageUse use, Image *to) {
    return stbir_resize_uint8_generic(
        from->pixels, from->width, from->height, 0, to->pixels, to->width, to->height, 0,
        from->channels, from->channels == 4 ? 3 : STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP,
        STBIR_FILTER_DEFAULT, use == IMAGE_COLOR ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR,
        NULL);
}
#endif

#ifdef __x86_64__
/* The sums of four pixels in pairs, for each of two runs that lie 12 bytes apart. */
AVX2 static inline __m256i add_pairs(const uint8_t *pixels) {
    __m256i runs = _mm256_loadu2_m128i((const __m128i *)(pixels + 12), (const __m128i *)pixels);
    return _mm256_maddubs_epi16(
        _mm256_shuffle_epi8(runs, TWICE(0, 3, 1, 4, 2, 5, 6, 9, 7, 10, 8, 11, 0, 0, 0, 0)),
        _mm256_set1_epi8(1));
}

AVX2 static int halve_by_fours(const uint8_t *above, const uint8_t *below, int count,
                               uint8_t *out) {
    int done = 0;
    for (; done + 6 <= count; done += 4, above += 24, below += 24, out += 12) {
        __m256i means = _mm256_mulhrs_epi16(_mm256_add_epi16(add_pairs(above), add_pairs(below)),
                                            _mm256_set1_epi16(32768 / 4));
        __m256i bytes = _mm256_packus_epi16(means, means);
        _mm_storeu_si64(out, _mm256_castsi256_si128(bytes));
        _mm_storeu_si64(out + 6, _mm256_extracti128_si256(bytes, 1));
    }
    return done;
}
#endif

/* Returns how many pixels it did. It leaves the last, where lanes would pass the row's end. */
static int halve_opaque_run(const uint8_t *above, const uint8_t *below, int count, uint8_t *out) {
    size_t done = 0;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        done = (size_t)halve_by_fours(above, below, count, out);
#endif
    for (; (int)done + 1 < count; done++)
        lanes_store(out + 3 * done,
                    (lanes_fold(lanes_load(above + 6 * done) + lanes_load(below + 6 * done)) + 2) >>
                        2);
    return (int)done;
}

/* Where the four have one alpha, as most do, it need not weigh them. */
static bool halve_evenly(const uint8_t *above, const uint8_t *below, uint8_t *out) {
    if (above[3] != above[7] || above[3] != below[3] || above[3] != below[7])
        return false;
    for (int i = 0; i < 4; i++)
        out[i] = (uint8_t)((above[i] + above[i + 4] + below[i] + below[i + 4] + 2) / 4);
    return true;
}

void image_halve_into(const Image *source, Region region, Image *out, int left, int top) {
    for (int y = 0; 2 * y < region.height; y++) {
        int above = region.top + 2 * y, below = above + (2 * y + 1 < region.height), x = 0;
        if (source->channels == 3)
            x = halve_opaque_run(image_at(source, region.left, above),
                                 image_at(source, region.left, below), (region.width + 1) / 2,
                                 image_at(out, left, top + y));
        for (; 2 * x < region.width; x++) {
            int first = region.left + 2 * x, second = first + (2 * x + 1 < region.width);
            if (source->channels == 3 || first == second ||
                !halve_evenly(image_at(source, first, above), image_at(source, first, below),
                              image_at(out, left + x, top + y)))
                image_put(out, left + x, top + y,
                          image_mix(source, first, second, above, below, 0.5, 0.5));
        }
    }
}

bool image_halve(const Image *source, Image *out, Error *error) {
    if (!image_init(out, (source->width + 1) / 2, (source->height + 1) / 2, source->channels,
                    error))
        return false;
    image_halve_into(source, (Region){0, 0, source->width, source->height}, out, 0, 0);
    return true;
}

bool image_halve_to(const Image *source, int width, Image *out, Error *error) {
    bool ok = (source->width > width ? image_halve : image_copy)(source, out, error);
    while (ok && out->width > width) {
        Image half;
        ok = image_halve(out, &half, error);
        image_replace(out, &half);
    }
    return ok;
}

bool image_resize(const Image *source, int width, int height, ImageUse use, Image *out,
                  Error *error) {
    /* Filtering to the same size would only blur. */
    if (width == source->width && height == source->height)
        return image_copy(source, out, error);
    Image reduced = {0};
    bool is_far_larger =
        source->width > MOST_FILTERED * width && source->height > MOST_FILTERED * height;
    int roomy = MOST_FILTERED * (width > height ? width : height);
    bool ok = (!is_far_larger || image_halve_to(source, roomy, &reduced, error)) &&
              image_init(out, width, height, source->channels, error);
    if (ok && !resample(is_far_larger ? &reduced : source, use, out)) {
        image_free(out);
        ok = FAIL_MEMORY(error);
    }
    image_free(&reduced);
    return ok;
}
