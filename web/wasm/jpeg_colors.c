/* Between RGB and YCbCr with halved colour. Neither litcube nor libtiff asks for any other order of
 * channels. Sums that fit 16 bits are worked on two at a time, in lanes of 32. */
#include "jpeg_lanes.h"

OFFERED(rgb_ycc)
OFFERED(ycc_rgb)
OFFERED(h2v2_downsample)
OFFERED(h2v2_fancy_upsample)

enum { RUN = 8 }; /* pixels at a time */

typedef struct {
    v128_t luma, blue, red; /* in 65536ths */
} Split;

/* `picker` makes pairs of red and green from four pixels. */
static inline Split split_four(const JSAMPLE *pixels, v128_t picker) {
    v128_t bytes = wasm_v128_load(pixels);
    v128_t rg = wasm_i8x16_swizzle(bytes, picker), bg = wasm_i8x16_swizzle(bytes, picker + 2);
    return (Split){weigh(rg, 19595, 22086) + weigh(bg, 7471, 16384) + 0x8000,
                   weigh(rg, -11059, -21709) - weigh(bg, -32768, 0) + 0x807fff,
                   weigh(bg, -5329, -27439) - weigh(rg, -32768, 0) + 0x807fff};
}

static inline v128_t whole(v128_t low, v128_t high) {
    return wasm_i16x8_narrow_i32x4(low >> 16, high >> 16);
}

static inline void store_run(JSAMPLE *out, v128_t samples) {
    wasm_v128_store64_lane(out, wasm_u8x16_narrow_i16x8(samples, samples), 0);
}

static void split_row(const JSAMPLE *row, size_t channels, size_t width, JSAMPROW luma,
                      JSAMPROW blue, JSAMPROW red) {
    v128_t picker = wasm_i32x4_make(0, 1, 2, 3) * (int)(0x10001 * channels) + (int)0x80018000;
    JSAMPLE last[4 * RUN + 4];
    for (size_t x = 0; x < width; x += RUN) {
        const JSAMPLE *pixels = row + x * channels;
        if (x + RUN + 2 > width)
            pixels = memcpy(last, pixels, (width - x) * channels);
        Split low = split_four(pixels, picker), high = split_four(pixels + 4 * channels, picker);
        store_run(luma + x, whole(low.luma, high.luma));
        store_run(blue + x, whole(low.blue, high.blue));
        store_run(red + x, whole(low.red, high.red));
    }
}

void __wrap_jsimd_rgb_ycc_convert(j_compress_ptr jpeg, JSAMPARRAY rows, JSAMPIMAGE planes,
                                  JDIMENSION y, int count) {
    for (int i = 0; i < count; i++, y++)
        split_row(rows[i], (size_t)jpeg->input_components, jpeg->image_width, planes[0][y],
                  planes[1][y], planes[2][y]);
}

/* Adds the two weighted, in 65536ths. */
static inline v128_t tinted(v128_t base, v128_t cb, v128_t cr, int of_blue, int of_red) {
    return wasm_i16x8_add(base, whole(weigh(zip_low(cb, cr), of_blue, of_red) + 0x8000,
                                      weigh(zip_high(cb, cr), of_blue, of_red) + 0x8000));
}

static void join_row(JSAMPROW luma, JSAMPROW blue, JSAMPROW red, size_t width, JSAMPLE *row) {
    JSAMPLE last[3 * RUN];
    for (size_t x = 0; x < width; x += RUN) {
        v128_t y = wasm_u16x8_load8x8(luma + x), middle = wasm_i16x8_splat(128);
        v128_t cb = wasm_i16x8_sub(wasm_u16x8_load8x8(blue + x), middle);
        v128_t cr = wasm_i16x8_sub(wasm_u16x8_load8x8(red + x), middle);
        v128_t rg = wasm_u8x16_narrow_i16x8(tinted(wasm_i16x8_add(y, cr), cb, cr, 0, 26345),
                                            tinted(wasm_i16x8_sub(y, cr), cb, cr, -22554, 18734));
        v128_t b = tinted(wasm_i16x8_add(y, wasm_i16x8_shl(cb, 1)), cb, cr, -14942, 0);
        b = wasm_u8x16_narrow_i16x8(b, b);
        JSAMPLE *out = x + RUN > width ? last : row + 3 * x;
        wasm_v128_store(
            out, wasm_i8x16_shuffle(rg, b, 0, 8, 16, 1, 9, 17, 2, 10, 18, 3, 11, 19, 4, 12, 20, 5));
        wasm_v128_store64_lane(
            out + 16,
            wasm_i8x16_shuffle(rg, b, 13, 21, 6, 14, 22, 7, 15, 23, 0, 0, 0, 0, 0, 0, 0, 0), 0);
    }
    memcpy(row + 3 * (width - width % RUN), last, 3 * (width % RUN));
}

void __wrap_jsimd_ycc_rgb_convert(j_decompress_ptr jpeg, JSAMPIMAGE planes, JDIMENSION y,
                                  JSAMPARRAY rows, int count) {
    for (int i = 0; i < count; i++, y++)
        join_row(planes[0][y], planes[1][y], planes[2][y], jpeg->output_width, rows[i]);
}

/* The last column stands in for those past it, and halves round down and up by turns. */
void __wrap_jsimd_h2v2_downsample(j_compress_ptr jpeg, jpeg_component_info *component,
                                  JSAMPARRAY rows, JSAMPARRAY out) {
    size_t width = DCTSIZE * component->width_in_blocks, whole_width = jpeg->image_width;
    for (int y = 0; y < jpeg->max_v_samp_factor && 2 * width > whole_width; y++)
        memset(rows[y] + whole_width, rows[y][whole_width - 1], 2 * width - whole_width);
    for (int y = 0; y < component->v_samp_factor; y++) {
        const JSAMPLE *above = rows[2 * y], *below = rows[2 * y + 1];
        JSAMPLE *row = out[y];
        for (size_t x = 0; x < width; x += RUN) {
            v128_t sums = wasm_u16x8_extadd_pairwise_u8x16(wasm_v128_load(above + 2 * x)) +
                          wasm_u16x8_extadd_pairwise_u8x16(wasm_v128_load(below + 2 * x));
            store_run(row + x, wasm_u16x8_shr(sums + 0x20001, 2));
        }
    }
}

static inline v128_t weighed_down(const JSAMPLE *near, const JSAMPLE *far) {
    return 3 * wasm_u16x8_load8x8(near) + wasm_u16x8_load8x8(far);
}

/* Each way, the nearer sample counts three times as much as the other. */
static void double_row(const JSAMPLE *near, const JSAMPLE *far, size_t width, JSAMPLE *out) {
    v128_t here = weighed_down(near, far), before = wasm_i16x8_splat(3 * *near + *far);
    for (size_t x = 0; x < width; x += RUN) {
        v128_t after = x + RUN < width ? weighed_down(near + x + RUN, far + x + RUN) : here;
        v128_t left = 3 * here + wasm_i16x8_shuffle(before, here, 7, 8, 9, 10, 11, 12, 13, 14);
        v128_t right = 3 * here + wasm_i16x8_shuffle(here, after, 1, 2, 3, 4, 5, 6, 7, 8);
        wasm_v128_store(out + 2 * x, wasm_u16x8_shr(left + 0x80008, 4) |
                                         wasm_u16x8_shr(right + 0x70007, 4) << 8);
        before = here;
        here = after;
    }
    out[2 * width - 1] = (JSAMPLE)((12 * near[width - 1] + 4 * far[width - 1] + 7) >> 4);
}

void __wrap_jsimd_h2v2_fancy_upsample(j_decompress_ptr jpeg, jpeg_component_info *component,
                                      JSAMPARRAY rows, JSAMPARRAY *out) {
    for (int y = 0; y < jpeg->max_v_samp_factor; y++)
        double_row(rows[y / 2], rows[y / 2 + (y % 2 ? 1 : -1)], component->downsampled_width,
                   (*out)[y]);
}
