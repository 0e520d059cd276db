/* Two neighbouring RGB pixels in one SIMD register, through GCC's and Clang's vector extensions. */
#ifndef LITCUBE_IMAGE_LANES_H
#define LITCUBE_IMAGE_LANES_H

#include <stdint.h>
#include <string.h>

/* WebAssembly's engines are slow at shuffles, so there the instructions are named. */
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/* Red, green and blue of one pixel, the same of the next, and two lanes to spare. */
typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef uint8_t LaneBytes __attribute__((vector_size(16)));
typedef uint64_t LaneHalves __attribute__((vector_size(16)));

/* Reads eight bytes, so a third pixel must follow the two. */
static inline Lanes lanes_load(const uint8_t *pixels) {
#ifdef __wasm_simd128__
    return (Lanes)wasm_u16x8_load8x8(pixels);
#else
    uint64_t word;
    memcpy(&word, pixels, sizeof word);
    LaneBytes bytes = (LaneBytes)(LaneHalves){word, 0}, zero = {0};
    Lanes wide = (Lanes)__builtin_shufflevector(bytes, zero, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5,
                                                21, 6, 22, 7, 23);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? wide >> 8 : wide;
#endif
}

/* Adds the second pixel to the first. */
static inline Lanes lanes_fold(Lanes pair) {
    return pair + __builtin_shufflevector(pair, (Lanes){0}, 3, 4, 5, 6, 7, 8, 9, 10);
}

/* Writes the first pixel, and one byte more. */
static inline void lanes_store(uint8_t *pixel, Lanes pair) {
#ifdef __wasm_simd128__
    v128_t bytes = wasm_u8x16_narrow_i16x8((v128_t)pair, (v128_t)pair);
#else
    typedef uint8_t Narrow __attribute__((vector_size(8)));
    Narrow bytes = __builtin_convertvector(pair, Narrow);
#endif
    memcpy(pixel, &bytes, 4);
}

#endif
