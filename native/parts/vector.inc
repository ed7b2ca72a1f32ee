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
