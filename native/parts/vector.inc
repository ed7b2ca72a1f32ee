/* Vectors of the instruction set's width, in the extensions that GCC and Clang share. */

#include <stddef.h>
#include <stdint.h>

#if defined(__AVX512F__)
#define LANES 16
#define EACH_LANE(f)                                                                                                   \
    f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8), f(9), f(10), f(11), f(12), f(13), f(14), f(15)
#elif defined(__AVX2__)
#define LANES 8
#define EACH_LANE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#else
#define LANES 4
#define EACH_LANE(f) f(0), f(1), f(2), f(3)
#endif

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 16")

typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t words __attribute__((vector_size(4 * LANES)));

typedef int16_t shorts __attribute__((vector_size(4 * LANES)));
typedef uint16_t unsigned_shorts __attribute__((vector_size(4 * LANES)));

/* Picks lane f(i) of two vectors laid end to end, for each lane i. */
#ifdef __clang__
#define PICK(a, b, f) __builtin_shufflevector(a, b, EACH_LANE(f))
#else
#define PICK(a, b, f) __builtin_shuffle(a, b, (ints){EACH_LANE(f)})
#endif

#define LANE_NUMBER(i) i

INLINE int min(int a, int b) { return a < b ? a : b; }

INLINE floats splat(float value) { return value - (floats){0}; }

INLINE floats load(const float *from) {
    floats v;
    __builtin_memcpy(&v, from, sizeof v);
    return v;
}

INLINE void store(float *to, floats v) { __builtin_memcpy(to, &v, sizeof v); }

INLINE ints load_ints(const void *from) {
    ints v;
    __builtin_memcpy(&v, from, sizeof v);
    return v;
}

INLINE floats to_floats(ints v) { return __builtin_convertvector(v, floats); }

INLINE floats absolute(floats v) { return (floats)((ints)v & 0x7fffffff); }

INLINE floats root(floats v) {
#if LANES == 16
    return _mm512_sqrt_ps(v);
#elif LANES == 8
    return _mm256_sqrt_ps(v);
#elif defined(__x86_64__)
    return _mm_sqrt_ps(v);
#else
    return (floats){__builtin_sqrtf(v[0]), __builtin_sqrtf(v[1]), __builtin_sqrtf(v[2]), __builtin_sqrtf(v[3])};
#endif
}

/* These two give the second argument where the first is NaN. */
INLINE floats larger(floats a, floats b) {
#if LANES == 16
    return _mm512_max_ps(a, b);
#elif LANES == 8
    return _mm256_max_ps(a, b);
#elif defined(__x86_64__)
    return _mm_max_ps(a, b);
#else
    return (floats)(((ints)a & (a > b)) | ((ints)b & ~(a > b)));
#endif
}

INLINE floats smaller(floats a, floats b) {
#if LANES == 16
    return _mm512_min_ps(a, b);
#elif LANES == 8
    return _mm256_min_ps(a, b);
#else
    return -larger(-a, -b);
#endif
}

/* Returns a bit for each lane where a comparison holds. */
INLINE unsigned lane_bits(ints holds) {
#if LANES == 16
    return _mm512_movepi32_mask((__m512i)holds);
#elif LANES == 8
    return (unsigned)_mm256_movemask_ps((__m256)holds);
#elif defined(__x86_64__)
    return (unsigned)_mm_movemask_ps((__m128)holds);
#else
    holds &= (ints){1, 2, 4, 8};
    return (unsigned)(holds[0] | holds[1] | holds[2] | holds[3]);
#endif
}

INLINE uint32_t shorts_above(shorts values, int16_t bound) {
#if LANES == 16
    return _mm512_cmpgt_epi16_mask((__m512i)values, _mm512_set1_epi16(bound));
#elif LANES == 8
    __m256i holds = (__m256i)(values > bound);
    return (uint32_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(holds), _mm256_extracti128_si256(holds, 1)));
#elif defined(__x86_64__)
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16((__m128i)(values > bound), _mm_setzero_si128()));
#else
    shorts holds = (values > bound) & (shorts){1, 2, 4, 8, 16, 32, 64, 128};
    return (uint32_t)(holds[0] + holds[1] + holds[2] + holds[3] + holds[4] + holds[5] + holds[6] + holds[7]);
#endif
}

INLINE shorts widen_signed(const signed char *from) {
#if LANES == 16
    return (shorts)_mm512_cvtepi8_epi16(_mm256_loadu_si256((const void *)from));
#elif LANES == 8
    return (shorts)_mm256_cvtepi8_epi16(_mm_loadu_si128((const void *)from));
#else
    signed char narrow __attribute__((vector_size(2 * LANES)));
    __builtin_memcpy(&narrow, from, sizeof narrow);
    return __builtin_convertvector(narrow, shorts);
#endif
}

/* Interleaves within each 128 bits, and then whole 128-bit blocks: both are single instructions everywhere. */
#define ZIP_LOW(i) ((i & ~3) + (i & 3) / 2 + (i & 1) * LANES)
#define ZIP_HIGH(i) (ZIP_LOW(i) + 2)
#define EVEN_BLOCKS(i) (i / 4 * 8 + (i & 3))
#define ODD_BLOCKS(i) (EVEN_BLOCKS(i) + 4)

INLINE void transpose(floats v[LANES]) {
    floats t[LANES];
    UNROLL for (int round = 0; round < 2; round++) {
        UNROLL for (int i = 0; i < LANES; i += 2) {
            int from = (i & ~3) + (i & 3) / 2;
            t[i] = PICK(v[from], v[from + 2], ZIP_LOW);
            t[i + 1] = PICK(v[from], v[from + 2], ZIP_HIGH);
        }
        UNROLL for (int i = 0; i < LANES; i++) { v[i] = t[i]; }
    }
#if LANES > 4
    UNROLL for (int round = 4; round < LANES; round *= 2) {
        UNROLL for (int i = 0; i < LANES / 2; i++) {
            t[i] = PICK(v[EVEN_BLOCKS(i)], v[ODD_BLOCKS(i)], EVEN_BLOCKS);
            t[i + LANES / 2] = PICK(v[EVEN_BLOCKS(i)], v[ODD_BLOCKS(i)], ODD_BLOCKS);
        }
        UNROLL for (int i = 0; i < LANES; i++) { v[i] = t[i]; }
    }
#endif
}
