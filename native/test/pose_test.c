/* The wavelet model's kernels against plain loops. */
#include "harness.h"

static const double unit = 0.6931471805599453 / 1024;

static void test_haar(const struct fovea_kernels *k, int columns, int half) {
    int rows = 1 + below(3), stride = columns + 2 * half - 1;
    float *grey = guarded_floats(stride * (rows + 2 * half - 1));
    int *out = guarded(columns * rows * sizeof(int));
    k->haar(grey, stride, half, columns, rows, 1, 2, out, columns);
    for (int i = 0; i < columns * rows; i++) {
        double low = 0, across = 0, down = 0, diagonal = 0;
        for (int n = 0; n < 4 * half * half; n++) {
            int x = n % (2 * half), y = n / (2 * half), u = x < half ? -1 : 1, v = y < half ? -1 : 1;
            double value = grey[(i / columns + y) * stride + i % columns + x] / (4.0 * half * half);
            low += value, across += u * value, down += v * value, diagonal += u * v * value;
        }
        expect_near("haar's mean", (out[i] & 0xffff) * unit, log(low + 1), 0.008);
        expect_near("haar's detail", (out[i] >> 16) * unit, log(fabs(across) + fabs(down) + fabs(diagonal) + 2), 0.008);
    }
}

static void test_screen(const struct fovea_kernels *k, int positions) {
    int templates = 1 + below(6), terms = 1 + below(51), *offsets = guarded(templates * terms * sizeof(int));
    unsigned char *maps = guarded(positions + 9), *which = guarded(positions);
    signed char *best = guarded(positions);
    for (int i = 0; i < positions + 9; i++) {
        maps[i] %= 6;
    }
    for (int i = 0; i < templates * terms; i++) {
        offsets[i] = below(10);
    }
    k->screen(maps, positions, offsets, templates, terms, best, which);
    for (int p = 0; p < positions; p++) {
        int most = -1, first = 0;
        for (int t = 0; t < templates; t++) {
            int sum = 0;
            for (int term = 0; term < terms; term++) {
                sum += maps[p + offsets[t * terms + term]];
            }
            if (sum > most) {
                most = sum, first = t;
            }
        }
        expect_near("screen's score", best[p], most - 128, 0);
        expect_near("screen's template", which[p], first, 0);
    }
}

/* Every view has the same density where it has one, and the scene is lit by a known amount. */
static void test_score(const struct fovea_kernels *k, int cells, int terms, int fits_light) {
    float *views = guarded_floats(2 * 6 * cells), *background = guarded_floats(cells), *weights = guarded_floats(terms);
    float *scratch = guarded_floats(8 * cells), *results = guarded_floats(4 + 2 * cells);
    int *features = guarded(cells * sizeof(int)), *blend = guarded(terms * sizeof(int)), light = fits_light ? 300 : 0;
    for (int term = 0; term < terms; term++) {
        blend[term] = 1 - term;
        weights[term] = terms == 1 ? 1 : term == 0 ? 0.75f : 0.25f;
    }
    for (int i = 0; i < cells; i++) {
        int mean = 3000 + below(4000), detail = below(4000), covered[] = {below(3) > 0, i == 0 || below(4) > 0};
        float density[] = {1, mean * unit, detail * unit, 7, 2, 1.5f};
        for (int n = 0; n < 12; n++) {
            views[n * cells + i] = covered[n / 6] * density[n % 6];
        }
        features[i] = i > 0 && below(8) == 0 ? -1 : (mean + light) | (detail + light + 200) << 16;
        background[i] = below(6) - 3;
    }
    k->score_pose(features, background, cells, views, cells, blend, weights, terms, fits_light, scratch, 1, results);
    double sums[] = {0, 0, 0, light * unit};
    for (int i = 0; i < cells; i++) {
        int inside = views[6 * cells + i] == 1;
        double gain = inside && features[i] >= 0 ? fmax(0, 1.5 - pow(2 * 200 * unit, 2) - background[i]) : 0;
        sums[0] += gain, sums[1] += gain > 0, sums[2] += inside;
        expect_near("a cell's gain", results[4 + i], gain, 0.001);
        expect_near("a cell's mean", results[4 + cells + i], inside ? views[7 * cells + i] : -1, 0.001);
    }
    for (int i = 0; i < 4; i++) {
        expect_near("score_pose", results[i], sums[i], 0.01);
    }
}

void test_poses(const struct fovea_kernels *kernels, int size) {
    test_haar(kernels, 15 + size, 1 + below(2));
    test_screen(kernels, 64 * (1 + size % 9));
    test_score(kernels, 16 * (1 + size % 7), 1 + below(2), below(2));
}
