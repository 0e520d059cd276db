/* For paths that run only where the processor says that it has AVX2. Each gives the same bytes as
 * the portable code beside it. */
#ifndef LITCUBE_IMAGE_AVX2_H
#define LITCUBE_IMAGE_AVX2_H

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define TWICE(...) _mm256_broadcastsi128_si256(_mm_setr_epi8(__VA_ARGS__))
#endif

#endif
