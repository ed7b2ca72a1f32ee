#include "harness.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static test *const tests[] = {test_filters, test_detector, test_histograms, test_poses};
static const char *const isa_names[] = {"baseline", "avx2", "avx512", "neon"};

static struct {
    char *start;
    size_t bytes;
} mappings[256];
static int mapped, guard_the_start, size;
static long checks;

int below(int bound) { return rand() % bound; }

void *guarded(size_t bytes) {
    size_t page = sysconf(_SC_PAGESIZE), inner = (bytes / page + 1) * page;
    char *start = mmap(NULL, inner + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == 256 || start == MAP_FAILED || mprotect(start + page, inner, PROT_READ | PROT_WRITE)) {
        abort();
    }
    mappings[mapped].start = start;
    mappings[mapped++].bytes = inner + 2 * page;
    char *data = start + page + (guard_the_start ? 0 : inner - bytes);
    for (size_t i = 0; i < bytes; i++) {
        data[i] = (char)below(256);
    }
    return data;
}

float *guarded_floats(size_t count) {
    float *data = guarded(count * sizeof(float));
    for (size_t i = 0; i < count; i++) {
        data[i] = below(25500) / 100.0f;
    }
    return data;
}

void expect_near(const char *what, double actual, double expected, double tolerance) {
    checks++;
    if (!(fabs(actual - expected) <= tolerance)) {
        printf("FAILED: %s at size %d is %g, not %g\n", what, size, actual, expected);
        exit(1);
    }
}

int main(void) {
    for (int isa = FOVEA_BASELINE; isa <= FOVEA_NEON; isa++) {
        const struct fovea_kernels *kernels = fovea_select(isa);
        if (!kernels) {
            continue;
        }
        for (size_t t = 0; t < sizeof tests / sizeof *tests; t++) {
            for (size = 1; size <= 70; size++) {
                for (guard_the_start = 0; guard_the_start < 2; guard_the_start++) {
                    tests[t](kernels, size);
                    for (; mapped > 0; mapped--) {
                        munmap(mappings[mapped - 1].start, mappings[mapped - 1].bytes);
                    }
                }
            }
        }
        printf("  %s: clean, %ld values checked so far\n", isa_names[isa], checks);
    }
    return checks == 0;
}
