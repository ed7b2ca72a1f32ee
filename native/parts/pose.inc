/* The wavelet model. The constants are those of PoseKernels. */

enum { REGION, MEAN, DETAIL, MEAN_WEIGHT, DETAIL_WEIGHT, PEAK, VIEW_PLANES, RESIDUAL = VIEW_PLANES, SAY };

#define FEATURE_UNIT (0.6931472f / 1024)
#define MAX_FEATURE 16383
#define WHITE 5.57f

typedef unsigned char screen_sums __attribute__((vector_size(4 * LANES)));

INLINE floats only_where(ints holds, floats v) { return (floats)((ints)v & holds); }

INLINE float add_lanes(floats v) {
    float sum = 0;
    UNROLL for (int i = 0; i < LANES; i += 4) { sum += (v[i] + v[i + 1]) + (v[i + 2] + v[i + 3]); }
    return sum;
}

INLINE floats quarter(const float *at, ptrdiff_t stride, int half) {
    return half == 1 ? load(at) : (load(at) + load(at + 1)) + (load(at + stride) + load(at + stride + 1));
}

INLINE words logarithm(floats v) {
    ints linear = (ints)((words)v >> 13) - (127 << 10), fraction = linear & 1023;
    ints value = linear + (355 * fraction * (1024 - fraction) >> 20), over = value > MAX_FEATURE;
    return (words)((value & ~over) | (MAX_FEATURE & over));
}

/* The scale is a power of two, so fusing it with the floor's addition changes no bit. */
INLINE void haar_row(const float *grey, ptrdiff_t stride, int half, int columns, float mean_floor, float detail_floor,
                     int *out) {
    float scale = 0.25f / (float)(half * half);
    for (int next = 0; next < columns; next += LANES) {
        int x = min(next, columns - LANES);
        const float *top = grey + x, *bottom = top + half * stride;
        floats a = quarter(top, stride, half), b = quarter(top + half, stride, half);
        floats c = quarter(bottom, stride, half), d = quarter(bottom + half, stride, half);
        floats mean = absolute((a + b) + (c + d));
        floats detail = absolute((a + b) - (c + d)) + absolute((a - b) + (c - d)) + absolute((a - b) - (c - d));
        words word = logarithm(mean * scale + mean_floor) | logarithm(detail * scale + detail_floor) << 16;
        __builtin_memcpy(out + x, &word, sizeof word);
    }
}

static void haar(const float *grey, int stride, int half, int columns, int rows, float mean_floor, float detail_floor,
                 int *out, int out_stride) {
    for (ptrdiff_t y = 0; y < rows; y++) {
        if (half == 1) {
            haar_row(grey + y * stride, stride, 1, columns, mean_floor, detail_floor, out + y * out_stride);
        } else {
            haar_row(grey + y * stride, stride, 2, columns, mean_floor, detail_floor, out + y * out_stride);
        }
    }
}

/* Several vectors of positions share each offset's load. */
INLINE void screen_run(const unsigned char *maps, int vectors, const int *offsets, int templates, int terms,
                       signed char *best, unsigned char *which) {
    screen_sums most[4] = {{0}}, first[4] = {{0}};
    for (int number = 0; number < templates; number++, offsets += terms) {
        screen_sums sum[4] = {{0}};
        for (int term = 0; term < terms; term++) {
            UNROLL for (int v = 0; v < vectors; v++) {
                sum[v] += (screen_sums)load_ints(maps + offsets[term] + v * sizeof *sum);
            }
        }
        UNROLL for (int v = 0; v < vectors; v++) {
            screen_sums better = (screen_sums)(sum[v] > most[v]);
            most[v] = (sum[v] & better) | (most[v] & ~better);
            first[v] = ((unsigned char)number & better) | (first[v] & ~better);
        }
    }
    UNROLL for (int v = 0; v < vectors; v++) {
        screen_sums score = most[v] ^ 128, number = first[v];
        __builtin_memcpy(best + v * sizeof score, &score, sizeof score);
        __builtin_memcpy(which + v * sizeof number, &number, sizeof number);
    }
}

static void screen(const unsigned char *maps, int positions, const int *offsets, int templates, int terms,
                   signed char *best, unsigned char *which) {
    int at = 0, width = sizeof(screen_sums);
    for (; positions - at >= 4 * width; at += 4 * width) {
        screen_run(maps + at, 4, offsets, templates, terms, best + at, which + at);
    }
    for (; at < positions; at += width) {
        screen_run(maps + at, 1, offsets, templates, terms, best + at, which + at);
    }
}

static void blend_views(const float *views, ptrdiff_t stride, int cells, const int *blend, const float *weights,
                        int terms, float *out) {
    for (int i = 0; i < cells; i += LANES) {
        floats sum[VIEW_PLANES] = {{0}};
        for (int term = 0; term < terms; term++) {
            const float *view = views + blend[term] * stride * VIEW_PLANES + i;
            UNROLL for (int plane = 0; plane < VIEW_PLANES; plane++) {
                sum[plane] += weights[term] * load(view + plane * stride);
            }
        }
        floats scale = 1 / larger(sum[REGION], splat(0.5f));
        store(out + i, sum[REGION]);
        UNROLL for (int plane = MEAN; plane < VIEW_PLANES; plane++) {
            store(out + plane * stride + i, sum[plane] * scale);
        }
    }
}

static float fit_light(const float *residuals, const float *say, int cells) {
    static const float windows[] = {0.0625f, 6.25f, 25};
    float light = 0;
    for (size_t round = 0; round < sizeof windows / sizeof *windows; round++) {
        floats sum = {0}, total = {0};
        for (int i = 0; i < cells; i += LANES) {
            floats residual = load(residuals + i) - light;
            floats taper = larger(1 - residual * residual * windows[round], splat(0));
            floats weight = taper * taper * load(say + i);
            sum += weight * residual;
            total += weight;
        }
        light += add_lanes(sum) / (add_lanes(total) + 0.001f);
    }
    return light;
}

static void score_pose(const int *features, const float *background, int cells, const float *views, int view_stride,
                       const int *blend, const float *weights, int terms, int fits_light, float *scratch, int by_cell,
                       float *results) {
    ptrdiff_t stride = view_stride;
    const float *planes = terms == 1 ? views + blend[0] * stride * VIEW_PLANES : scratch;
    float *residuals = scratch + RESIDUAL * stride, *say = scratch + SAY * stride;
    if (terms > 1) {
        blend_views(views, stride, cells, blend, weights, terms, scratch);
    }
    floats region = {0}, evidence = {0}, won = {0};
    for (int i = 0; i < cells; i += LANES) {
        ints word = load_ints(features + i), inside = load(planes + i) >= 0.5f;
        region += only_where(inside, splat(1));
        store(residuals + i, to_floats(word & 0xffff) * FEATURE_UNIT - load(planes + MEAN * stride + i));
        store(say + i, only_where(inside & (word >= 0), load(planes + MEAN_WEIGHT * stride + i)));
    }
    float light = fits_light ? fit_light(residuals, say, cells) : 0;
    for (int i = 0; i < cells; i += LANES) {
        ints word = load_ints(features + i);
        floats mean = load(planes + MEAN * stride + i), weight = load(say + i);
        floats u = (to_floats(word & 0xffff) * FEATURE_UNIT - smaller(mean + light, splat(WHITE))) * weight;
        floats v = (to_floats(word >> 16) * FEATURE_UNIT - load(planes + DETAIL * stride + i) - light) *
                   load(planes + DETAIL_WEIGHT * stride + i);
        floats gain = load(planes + PEAK * stride + i) - u * u - v * v - load(background + i);
        ints wins = (gain > 0) & (weight > 0);
        evidence += only_where(wins, gain);
        won += only_where(wins, splat(1));
        if (by_cell) {
            ints inside = load(planes + i) >= 0.5f;
            store(results + 4 + i, only_where(wins, gain));
            store(results + 4 + cells + i, only_where(inside, mean) + only_where(~inside, splat(-1)));
        }
    }
    results[0] = add_lanes(evidence);
    results[1] = add_lanes(won);
    results[2] = add_lanes(region);
    results[3] = light;
}
