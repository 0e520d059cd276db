/* The steps on blocks of 8×8. */
#include "jpeg_lanes.h"

OFFERED(convsamp)
OFFERED(fdct_islow)
OFFERED(quantize)
OFFERED(idct_islow)

/* The weight of each frequency at the first four places, as libjpeg's rounded factors add up. The
 * other four mirror them. */
static const short COSINES[4][DCTSIZE] = {{8192, 11363, 10703, 9633, 8192, 6437, 4433, 2260},
                                          {8192, 9633, 4433, -2259, -8192, -11362, -10704, -6436},
                                          {8192, 6437, -4433, -11362, -8192, 2261, 10704, 9633},
                                          {8192, 2260, -10703, -6436, 8192, 9633, -4433, -11363}};

#define INLINE __attribute__((always_inline)) static inline

INLINE void transpose(v128_t rows[DCTSIZE]) {
    UNROLLED for (int round = 0; round < 3; round++) {
        v128_t before[DCTSIZE];
        memcpy(before, rows, sizeof before);
        UNROLLED for (int i = 0; i < DCTSIZE; i++) {
            rows[i] = (i % 2 ? zip_high : zip_low)(before[i / 2], before[i / 2 + 4]);
        }
    }
}

typedef struct {
    v128_t low, high;
} Sums;

INLINE Sums combine(v128_t a, v128_t b, v128_t c, v128_t d, const short *weights, int step) {
    return (Sums){weigh(zip_low(a, b), weights[0], weights[step]) +
                      weigh(zip_low(c, d), weights[2 * step], weights[3 * step]),
                  weigh(zip_high(a, b), weights[0], weights[step]) +
                      weigh(zip_high(c, d), weights[2 * step], weights[3 * step])};
}

INLINE v128_t rounded(v128_t low, v128_t high, int shift) {
    int half = 1 << (shift - 1);
    return wasm_i16x8_narrow_i32x4((low + half) >> shift, (high + half) >> shift);
}

INLINE void columns_to_waves(v128_t rows[DCTSIZE], int shift) {
    v128_t folded[2][4];
    UNROLLED for (int i = 0; i < 4; i++) {
        folded[0][i] = wasm_i16x8_add(rows[i], rows[7 - i]);
        folded[1][i] = wasm_i16x8_sub(rows[i], rows[7 - i]);
    }
    UNROLLED for (int wave = 0; wave < DCTSIZE; wave++) {
        const v128_t *at = folded[wave % 2];
        Sums sums = combine(at[0], at[1], at[2], at[3], (const short *)COSINES + wave, DCTSIZE);
        rows[wave] = rounded(sums.low, sums.high, shift);
    }
}

INLINE void columns_from_waves(v128_t rows[DCTSIZE], int shift) {
    v128_t waves[DCTSIZE];
    memcpy(waves, rows, sizeof waves);
    UNROLLED for (int i = 0; i < 4; i++) {
        Sums even = combine(waves[0], waves[2], waves[4], waves[6], COSINES[i], 2);
        Sums odd = combine(waves[1], waves[3], waves[5], waves[7], COSINES[i] + 1, 2);
        rows[i] = rounded(even.low + odd.low, even.high + odd.high, shift);
        rows[7 - i] = rounded(even.low - odd.low, even.high - odd.high, shift);
    }
}

void __wrap_jsimd_convsamp(JSAMPARRAY rows, JDIMENSION column, v128_t *block) {
    UNROLLED for (int i = 0; i < DCTSIZE; i++) {
        block[i] = wasm_i16x8_sub(wasm_u16x8_load8x8(rows[i] + column), wasm_i16x8_splat(128));
    }
}

void __wrap_jsimd_fdct_islow(v128_t *block) {
    v128_t rows[DCTSIZE];
    memcpy(rows, block, sizeof rows);
    transpose(rows);
    columns_to_waves(rows, 11);
    transpose(rows);
    columns_to_waves(rows, 15);
    memcpy(block, rows, sizeof rows);
}

/* The upper halves of the products. */
INLINE v128_t scaled(v128_t values, v128_t by) {
    return wasm_u16x8_narrow_i32x4(wasm_u32x4_shr(wasm_u32x4_extmul_low_u16x8(values, by), 16),
                                   wasm_u32x4_shr(wasm_u32x4_extmul_high_u16x8(values, by), 16));
}

/* `divisors` is three blocks: reciprocals, what to add first, and scales. */
void __wrap_jsimd_quantize(v128_t *out, const v128_t *divisors, const v128_t *block) {
    UNROLLED for (int i = 0; i < DCTSIZE; i++) {
        v128_t size = wasm_i16x8_add(wasm_i16x8_abs(block[i]), divisors[DCTSIZE + i]);
        v128_t sign = wasm_i16x8_shr(block[i], 15);
        size = scaled(scaled(size, divisors[i]), divisors[2 * DCTSIZE + i]);
        out[i] = wasm_i16x8_sub(size ^ sign, sign);
    }
}

void __wrap_jsimd_idct_islow(j_decompress_ptr jpeg, jpeg_component_info *component,
                             const v128_t *block, JSAMPARRAY out, JDIMENSION column) {
    const v128_t *steps = component->dct_table;
    v128_t rows[DCTSIZE];
    UNROLLED for (int i = 0; i < DCTSIZE; i++) {
        rows[i] = wasm_i16x8_mul(block[i], steps[i]);
    }
    columns_from_waves(rows, 11);
    transpose(rows);
    columns_from_waves(rows, 18);
    transpose(rows);
    UNROLLED for (int i = 0; i < DCTSIZE; i++) {
        v128_t samples = wasm_i8x16_narrow_i16x8(rows[i], rows[i]) ^ wasm_i8x16_splat(-128);
        wasm_v128_store64_lane(out[i] + column, samples, 0);
    }
}
