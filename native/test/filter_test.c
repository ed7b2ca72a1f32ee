/* The filter kernels against loops in double precision. */
#include "harness.h"

static float *some_weights(int outputs) {
    float *w = guarded_floats(4 + 8 * outputs);
    for (int i = 4; i < 4 + 8 * outputs; i++) {
        w[i] = w[i] / 2550 - 0.05f;
    }
    w[0] = 0.39f, w[1] = -0.11f, w[2] = 0.23f, w[3] = -0.27f;
    return w;
}

static void feed(double *s, const float *w, double sample) {
    for (int i = 0; i < 4; i += 2) {
        double slope = w[i] * s[i + 1] + w[i + 1] * s[i] + sample;
        s[i] += s[i + 1];
        s[i + 1] = slope;
    }
}

/* One output at one position of a line, from the states that enter its two ends. */
static double both_ways(const float *line, int stride, int length, int at, const float *w, int output,
                        const float *before, const float *after, int state_stride) {
    double down[4], up[4], sum = 0;
    for (int i = 0; i < 4; i++) {
        down[i] = before[i * state_stride], up[i] = after[i * state_stride];
    }
    for (int i = 0; i < length; i++) {
        i <= at ? feed(down, w, line[i * stride]) : feed(up, w, line[(length + at - i) * stride]);
    }
    for (int i = 0; i < 4; i++) {
        sum += down[i] * w[4 + 8 * output + i] + up[i] * w[8 + 8 * output + i];
    }
    return sum;
}

static void test_mix(const struct fovea_kernels *k, int width, int samples) {
    unsigned char *pixels = guarded(2 * width * samples);
    float *w = guarded_floats(samples), *out = guarded_floats(2 * width);
    int alpha = samples % 2 ? -1 : samples - 1;
    pixels[samples - 1] = 0;
    k->mix(pixels, 0, width * samples, w, samples, alpha, out, 0, width, width, 2);
    for (int i = 0; i < 2 * width; i++) {
        double sum = 0;
        for (int s = 0; s < samples; s++) {
            sum += w[s] * pixels[i * samples + s];
        }
        expect_near("mix", out[i], alpha >= 0 && !pixels[i * samples + alpha] ? 0 : sum, 0.1);
    }
}

static void test_down(const struct fovea_kernels *k, int width, int height, int step, int outputs) {
    int count = (height - 1) / step + 1;
    float *in = guarded_floats(width * height), *w = some_weights(outputs),
          *out = guarded_floats(outputs * count * width);
    float *above = guarded_floats(4 * width), *under = guarded_floats(4 * width);
    float *next = guarded_floats(4 * width), *advanced = guarded_floats(4 * width);
    k->recurse_down(in, 0, width, width, height, step, w, outputs, above, 0, under, 0, next, 0, out, 0, width,
                    count * width);
    k->advance(in, 0, width, width, height, w, above, 0, advanced, 0);
    for (int i = 0; i < outputs * count * width; i++) {
        int x = i % width, y = i / width % count * step;
        expect_near("recurse_down", out[i],
                    both_ways(in + x, width, height, y, w, i / width / count, above + x, under + x, width), 0.01);
    }
    for (int i = 0; i < 4 * width; i++) {
        double s[4];
        for (int j = 0; j < 4; j++) {
            s[j] = above[j * width + i % width];
        }
        for (int y = 0; y < height; y++) {
            feed(s, w, in[y * width + i % width]);
        }
        expect_near("recurse_down's state", next[i], s[i / width], 0.01);
        expect_near("advance", advanced[i], s[i / width], 0.01);
    }
}

static void test_across(const struct fovea_kernels *k, int count, int first, int step, int spare) {
    int width = first + (count - 1) * step + 1 + spare;
    float *in = guarded_floats(16 * width), *w = some_weights(1), *out = guarded_floats(16 * count);
    k->recurse_across(in, 0, width, width, w, first, step, count, out, 0, count, guarded_floats((2 * width + 64) * 16));
    for (int i = 0; i < 16 * count; i += 3) {
        float *row = in + i / count * width;
        float left[] = {row[0] / -w[1], 0, row[0] / -w[3], 0},
              right[] = {row[width - 1] / -w[1], 0, row[width - 1] / -w[3], 0};
        expect_near("recurse_across", out[i], both_ways(row, 1, width, first + i % count * step, w, 0, left, right, 1),
                    0.01);
    }
}

static void test_convolve(const struct fovea_kernels *k, int width, int reach, int odd) {
    int radius = below(7);
    float *in = guarded_floats(2 * width + 2 * radius * reach) + radius * reach, *taps = guarded_floats(radius + 1);
    float *out = guarded_floats(2 * width);
    k->convolve(in - radius * reach, radius * reach, width, reach, taps, radius, odd, out, 0, width, width, 2);
    for (int i = 0; i < 2 * width; i++) {
        double sum = 0;
        for (int t = -radius; t <= radius; t++) {
            sum += (double)in[i + t * reach] * (t >= 0 ? taps[t] : odd ? -taps[-t] : taps[-t]);
        }
        expect_near("convolve", out[i], sum, 0.5);
    }
}

static void test_combine(const struct fovea_kernels *k, int width, int how) {
    float *a = guarded_floats(width), *b = guarded_floats(width);
    double expected[width];
    for (int i = 0; i < width; i++) {
        double results[] = {2 * a[i] + 3 * b[i], a[i] * b[i], sqrt(2 * a[i] * a[i] + 3 * b[i] * b[i]),
                            a[i] / sqrt(b[i] + 2)};
        expected[i] = results[how];
    }
    k->combine(how, 2, 3, a, 0, width, b, 0, width, a, 0, width, width, 1);
    for (int i = 0; i < width; i++) {
        expect_near("combine", a[i], expected[i], 0.01);
    }
}

void test_filters(const struct fovea_kernels *k, int size) {
    int width = 15 + size;
    for (int i = 0; i < 4; i++) {
        test_mix(k, width, i + 1);
        test_convolve(k, width, i < 2 ? 1 : width, i % 2);
        test_combine(k, width, i);
    }
    test_down(k, width, 16, 1, 1 + size % 3);
    test_down(k, width, 1 + below(20), 1 + below(5), 1 + below(3));
    test_across(k, width, 0, 1, 0);
    test_across(k, width, below(20), 1 + below(4), below(20));
}
