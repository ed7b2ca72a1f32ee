/* The detector's kernels against plain loops. */
#include "harness.h"
#include <string.h>

static void test_peaks(const struct fovea_kernels *k, int width) {
    float *v = guarded_floats(5 * width);
    int *found = guarded(5 * width / 4 * sizeof(int)), count = k->peaks(v, width, 5, 200, found), expected = 0;
    for (int i = width; i < 4 * width; i++) {
        int peak = i % width > 0 && i % width < width - 1 && v[i] > 200;
        for (int n = 0; peak && n < 9; n++) {
            float other = v[i + (n / 3 - 1) * width + n % 3 - 1];
            peak = n <= 4 ? v[i] >= other : v[i] > other;
        }
        if (peak) {
            expect_near("peaks", found[expected++], i, 0);
        }
    }
    expect_near("the number of peaks", count, expected, 0);
}

static void test_sample(const struct fovea_kernels *k, int width, int lanes) {
    int height = 2 + below(9), columns = 1 + below(7), rows = 1 + below(7), plane = columns * rows * lanes;
    int *pixels = guarded(width * height * sizeof(int));
    float *frames = guarded_floats(6 * lanes), *out = guarded_floats(3 * plane);
    for (int i = 0; i < 6 * lanes; i++) {
        frames[i] = i < 2 * lanes ? (below(8 * width) - 8) / 8.0f : (below(33) - 16) / 8.0f;
    }
    frames[0] = NAN, frames[1] = INFINITY, frames[lanes + 1] = 3e38f, frames[2] = -INFINITY;
    k->sample(pixels, width, height, frames, lanes, columns, rows, out);
    for (int i = 0; i < 3 * plane; i++) {
        const float *f = frames + i % lanes;
        int column = i / lanes % columns, row = i % plane / lanes / columns, channel = i / plane;
        double x = fmin(fmax(f[0] + column * f[2 * lanes] + row * f[4 * lanes], 0), width - 1), sum = 0;
        double y = fmin(fmax(f[lanes] + column * f[3 * lanes] + row * f[5 * lanes], 0), height - 1);
        for (int v = (int)y; v <= ceil(y); v++) {
            for (int u = (int)x; u <= ceil(x); u++) {
                int field = pixels[v * width + u] >> (20 - 10 * channel);
                sum += (1 - fabs(x - u)) * (1 - fabs(y - v)) *
                       (channel ? (field & 1023) / 2.0 - 256 : (field & 2047) / 8.0);
            }
        }
        expect_near("sample", out[i], sum, 0.01);
    }
}

static double slope(const float *at, int along, int across) {
    return (at[along] - at[0] + at[along + across] - at[across]) / 2.0;
}

static void test_harmonics(const struct fovea_kernels *k, int side, int lanes) {
    int positions = (side - 1) * (side - 1);
    float *raster = guarded_floats(side * side * lanes), *out = guarded_floats(9 * positions * lanes);
    k->harmonics(raster, side, lanes, out);
    for (int i = 0; i < 9 * positions * lanes; i++) {
        int position = i / lanes / 9, row = i / lanes % 9;
        const float *at = raster + (position + position / (side - 1)) * lanes + i % lanes;
        double dx = slope(at, lanes, side * lanes), dy = slope(at, side * lanes, lanes),
               angle = (row + 1) / 2 * atan2(dy, dx);
        expect_near("harmonics", out[i], sqrt(hypot(dx, dy)) * (row && row % 2 == 0 ? sin(angle) : cos(angle)), 0.03);
    }
}

static void test_multiply(const struct fovea_kernels *k, int lanes) {
    int *ends = memcpy(guarded(3 * sizeof(int)), (int[]){2, 2, 3}, 3 * sizeof(int));
    int *columns = memcpy(guarded(3 * sizeof(int)), (int[]){0, 3, 1}, 3 * sizeof(int));
    float *w = guarded_floats(3), *in = guarded_floats(4 * lanes), *out = guarded_floats(3 * lanes);
    k->multiply(ends, columns, w, 3, in, lanes, out);
    for (int i = 0; i < lanes; i++) {
        expect_near("multiply", out[i], (double)w[0] * in[i] + (double)w[1] * in[3 * lanes + i], 0.05);
        expect_near("multiply", out[lanes + i], 0, 0);
        expect_near("multiply", out[2 * lanes + i], (double)w[2] * in[lanes + i], 0.05);
    }
}

static void test_nearest(const struct fovea_kernels *k, int count, int keep) {
    signed char *blocks = guarded(3 * 1024), *queries = guarded(32 * count);
    int *which = guarded(count * sizeof(int));
    long long *best = memset(guarded(count * keep * 8), 0, count * keep * 8);
    for (int i = 0; i < count; i++) {
        which[i] = count - 1 - i;
    }
    for (int i = 0; i < 3 * 1024; i++) {
        blocks[i] &= 127;
        queries[i % (32 * count)] = (signed char)(below(127) - 63);
    }
    k->nearest(blocks, 1, 3, queries, which, count, keep, best);
    for (int q = 0; q < count; q++) {
        int products[96] = {0};
        for (int i = 1024; i < 3 * 1024; i++) {
            int number = i / 1024 * 32 + i / 2 % 32;
            products[number] = (short)(products[number] + (blocks[i] - 64) * queries[32 * q + i / 64 % 16 * 2 + i % 2]);
        }
        for (int rank = 0; rank < keep; rank++) {
            int top = 0;
            for (int number = 0; number < 96; number++) {
                top = products[number] > products[top] ? number : top;
            }
            expect_near("nearest", best[q * keep + rank], (long long)products[top] << 32 | top, 0);
            products[top] = 0;
        }
    }
}

static void test_compare(const struct fovea_kernels *k, int lanes) {
    float *raster = guarded_floats(75 * lanes), *template = guarded_floats(48 * lanes),
          *out = guarded_floats(5 * lanes);
    k->compare_cells(raster, template, lanes, out);
    for (int i = 0; i < 5 * lanes; i++) {
        double sum = 0;
        for (int p = 0, row = i / lanes; p < 16; p++) {
            const float *at = raster + (p + p / 4 + (row > 2 ? 25 * (row - 2) : 0)) * lanes + i % lanes,
                        *t = template + 3 * p * lanes + i % lanes;
            double dx = slope(at, lanes, 5 * lanes), dy = slope(at, 5 * lanes, lanes);
            sum += row == 0   ? dx * t[lanes] + dy * t[2 * lanes]
                   : row == 1 ? t[0] * (dx * dx + dy * dy)
                              : t[0] * (at[0] + at[lanes] + at[5 * lanes] + at[6 * lanes]) / 4;
        }
        expect_near("compare_cells", out[i], sum, 1 + 1e-5 * fabs(sum));
    }
}

static void test_edges(const struct fovea_kernels *k, int lanes) {
    float *raster = guarded_floats(24 * lanes), *edges = guarded_floats(4 * lanes), *out = guarded_floats(2 * lanes);
    /* Each lane gets a step of 30 in one channel, spread over two differences in the ratio 2 to 1. */
    for (int i = 0; i < 24 * lanes; i++) {
        int lane = i % lanes, past = i / lanes % 8 - 1 - lane % 5;
        raster[i] = i / lanes / 8 != lane % 3 || past <= 0 ? 0 : past == 1 ? 20 : 30;
        edges[i % (4 * lanes)] = (i / lanes % 4 == 0) == lane % 2;
    }
    k->find_edges(raster, edges, lanes, 0.25f, 5, out);
    for (int lane = 0; lane < lanes; lane++) {
        double distance = lane % 5 - 2 + 1 / 6.0;
        expect_near("find_edges", out[lane], distance, 1e-4);
        expect_near("find_edges' weight", out[lanes + lane], 0.8 / (1 + distance * distance / 4), 1e-4);
    }
}

static void test_equations(const struct fovea_kernels *k, int lanes) {
    float *terms = guarded_floats(8 * lanes), *targets = guarded_floats(2 * lanes), *out = guarded_floats(72);
    k->normal_equations(terms, targets, lanes, out);
    for (int i = 0; i < 72; i++) {
        double sum = 0;
        for (int lane = 0; lane < lanes; lane++) {
            sum += (double)targets[lanes + lane] * terms[i / 9 * lanes + lane] *
                   (i % 9 < 8 ? terms[i % 9 * lanes + lane] : targets[lane]);
        }
        expect_near("normal_equations", out[i], sum, 1e-5 * sum);
    }
}

void test_detector(const struct fovea_kernels *k, int size) {
    int lanes = 16 * (1 + size % 6);
    test_peaks(k, 17 + size);
    test_sample(k, 1 + size, lanes);
    test_harmonics(k, 2 + size % 5, lanes);
    test_multiply(k, lanes);
    test_nearest(k, 1 + size % 9, 1 + size % 8);
    test_edges(k, lanes);
    test_equations(k, lanes);
    test_compare(k, lanes);
}
