/* What the kernels' tests share. */
#include "../fovea.h"
#include <math.h>
#include <stddef.h>

/* Returns random bytes that touch an unreadable page at one end, and that last until the test returns. */
void *guarded(size_t bytes);

/* Returns guarded floats from 0 to 255. */
float *guarded_floats(size_t count);

/* Returns a number from 0 up to the bound. */
int below(int bound);

void expect_near(const char *what, double actual, double expected, double tolerance);

/* Each test runs for every instruction set and for sizes from 1 that cover every tail. */
typedef void test(const struct fovea_kernels *kernels, int size);

test test_filters, test_detector, test_histograms, test_poses;
