/* The kernels of histograms and hashing against plain loops. */
#include "harness.h"

static int *guarded_ints(int count, int bound) {
    int *values = guarded(count * sizeof(int));
    for (int i = 0; i < count; i++) {
        values[i] = below(bound);
    }
    return values;
}

/* Returns where each of some lists ends; one in three is empty. */
static int *list_ends(int lists, int longest) {
    int *ends = guarded(lists * sizeof(int));
    for (int i = 0; i < lists; i++) {
        ends[i] = (i ? ends[i - 1] : 0) + (below(3) ? below(longest + 1) : 0);
    }
    return ends;
}

static void test_quantize(const struct fovea_kernels *k, int count, int companded) {
    float *values = guarded_floats(count);
    int *cells = guarded(count * sizeof(int));
    for (int i = 0; i < count; i++) {
        values[i] = i == 0 ? -1e30f : i == 1 ? 1e30f : values[i] - 100;
        cells[i] = i;
    }
    k->quantize(values, count, 24, 0.25f, 12, companded, cells);
    for (int i = 0; i < count; i++) {
        double y = companded ? copysign(sqrt(fabs(values[i])), values[i]) : values[i];
        expect_near("quantize", cells[i] - 24 * i, fmin(fmax(y / 4 + 12, 0), 23), 0.50001);
    }
}

static void test_dense(const struct fovea_kernels *k, int count) {
    float *q = guarded_floats(count), *v = guarded_floats(count);
    double least = 0, chi = 0;
    for (int i = 0; i < count; i++) {
        least += fmin(q[i], v[i]);
        chi += pow(q[i] - v[i], 2) / (q[i] + v[i] + 1);
    }
    expect_near("intersection", k->intersection(q, v, count), least, 1e-5 * least);
    expect_near("chi_square", k->chi_square(q, v, count, 1, 1), chi, 1e-5 * chi);
}

static void test_sums(const struct fovea_kernels *k, int length, int tiles, int most_rows) {
    int width = 8 * length, *rows = guarded(3 * length * sizeof(int)), *postings = guarded_ints(40, width << 8);
    int *row_ends = list_ends(tiles, most_rows), *run_ends = list_ends(tiles, 20);
    int *starts = guarded_ints(row_ends[tiles - 1], 2 * length + 1), *sums = guarded(tiles * width * sizeof(int));
    long long *runs = guarded(run_ends[tiles - 1] * sizeof(long long));
    for (int i = 0; i < run_ends[tiles - 1]; i++) {
        int start = below(40);
        runs[i] = (long long)start << 32 | (i % 2 ? 40 - start : below(40 - start));
    }
    k->sum_weights(rows, length, postings, starts, row_ends, runs, run_ends, tiles, sums);
    for (int at = 0; at < tiles * width; at++) {
        int tile = at / width, model = at % width, sum = 0;
        for (int i = tile ? row_ends[tile - 1] : 0; i < row_ends[tile]; i++) {
            sum += 16 * (rows[starts[i] + model % length] >> 4 * (model / length) & 15);
        }
        for (int i = tile ? run_ends[tile - 1] : 0; i < run_ends[tile]; i++) {
            for (int p = runs[i] >> 32, end = p + (int)runs[i]; p < end; p++) {
                sum += postings[p] >> 8 == model ? postings[p] & 255 : 0;
            }
        }
        expect_near("sum_weights", sums[at], sum, 0);
    }
}

static void test_near(const struct fovea_kernels *k, int width, int windows, int margin) {
    int *sums = guarded_ints(2 * width, 1000), *bias = guarded_ints(width, 100), *ends = list_ends(windows, 6);
    int *tiles = guarded_ints(ends[windows - 1], width + 1), *near_ends = guarded(windows * sizeof(int));
    int *near = guarded(2 * width * windows * sizeof(int));
    k->near_best(sums, tiles, ends, windows, bias, width, margin, guarded(width * sizeof(int)), near, near_ends);
    for (int window = 0, written = 0; window < windows; window++) {
        int scores[384], best = 0;
        for (int m = 0; m < width; m++) {
            scores[m] = bias[m];
            for (int i = window ? ends[window - 1] : 0; i < ends[window]; i++) {
                scores[m] += sums[tiles[i] + m];
            }
            best = scores[m] > best ? scores[m] : best;
        }
        for (int m = 0; m < width; m++) {
            if (best - scores[m] <= margin) {
                expect_near("a near model", near[written++], m, 0);
                expect_near("its gap", near[written++], best - scores[m], 0);
            }
        }
        expect_near("near_ends", near_ends[window], written, 0);
    }
}

void test_histograms(const struct fovea_kernels *k, int size) {
    test_quantize(k, 16 * (1 + size % 4), size % 2);
    test_dense(k, size);
    test_dense(k, 131 * size);
    test_sums(k, 16 * (1 + size % 3), 1 + size % 4, size % 20 ? size : 9000);
    test_near(k, 128 * (1 + size % 3), 1 + size % 4, size * size);
}
