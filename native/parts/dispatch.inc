/* Chooses a table at run time. */

extern const struct fovea_kernels fovea_baseline, fovea_avx2, fovea_avx512, fovea_neon;

#ifdef __x86_64__
#include <cpuid.h>

static int has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

static int widest_isa(void) {
    unsigned a, b, c, d, saved;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all(c, bit_OSXSAVE | bit_AVX | bit_FMA)) {
        return FOVEA_BASELINE;
    }
    /* The operating system must also save the wide registers. */
    __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d) || !has_all(b, bit_AVX2) || !has_all(saved, 0x06)) {
        return FOVEA_BASELINE;
    }
    return has_all(b, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL) && has_all(saved, 0xe6) ? FOVEA_AVX512
                                                                                                        : FOVEA_AVX2;
}
#endif

__attribute__((visibility("default"))) const struct fovea_kernels *fovea_select(int isa) {
#if defined(__x86_64__)
    static const struct fovea_kernels *const tables[] = {&fovea_baseline, &fovea_avx2, &fovea_avx512};
    return isa >= 0 && isa <= widest_isa() ? tables[isa] : 0;
#elif defined(__aarch64__)
    return isa == FOVEA_NEON ? &fovea_neon : 0;
#else
    return isa == FOVEA_BASELINE ? &fovea_baseline : 0;
#endif
}
