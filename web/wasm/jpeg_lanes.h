/* libjpeg-turbo has hooks for vector code, but nothing behind them for WebAssembly. The jpeg_ files
 * here fill its slowest, and give the same bytes as its plain C. The linker's --wrap sends its
 * calls to them. It pads each row of a plane, so a last vector may pass the row's end. */
#ifndef LITCUBE_WASM_JPEG_LANES_H
#define LITCUBE_WASM_JPEG_LANES_H

#include <stdio.h>
#include <string.h>
#include <wasm_simd128.h>

#include <jpeglib.h>

#define OFFERED(step)                                                                              \
    int __wrap_jsimd_can_##step(void) {                                                            \
        return 1;                                                                                  \
    }

#define UNROLLED _Pragma("clang loop unroll(full)")

/* Lanes of 16 bits, from two vectors by turns. */
static inline v128_t zip_low(v128_t a, v128_t b) {
    return wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

static inline v128_t zip_high(v128_t a, v128_t b) {
    return wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/* The weighted sum of each pair of 16 bits, in 32. */
static inline v128_t weigh(v128_t pairs, int first, int second) {
    return wasm_i32x4_dot_i16x8(pairs, wasm_i32x4_splat((uint16_t)first + second * 65536));
}

#endif
