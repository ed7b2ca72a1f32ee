/* The filter kernels. A row's last vector overlaps the one before it, so no loop needs a mask. */

#define BAND 16
#define BIAS 1e-20f
#define SLOPE_BIAS 1e-30f

/* Asks for memory that may lie beyond an array. The processor's own prefetching cannot follow a walk down 16 rows. */
INLINE void fetch_bytes(const void *near, ptrdiff_t bytes) {
    __builtin_prefetch((const void *)((uintptr_t)near + (uintptr_t)bytes), 0, 2);
}

INLINE void fetch(const float *near, ptrdiff_t ahead) { fetch_bytes(near, 4 * ahead); }

/* How many floats ahead a pass along rows fetches. */
#define AHEAD 1024

enum combination { SUM, PRODUCT, HYPOT, OVER_ROOT };

/* Loads LANES pixels, and no byte more, so that each starts in a lane of its own. */
INLINE words load_pixels(const unsigned char *pixels, int samples) {
    if (samples == 4) {
        return (words)load_ints(pixels);
    }
#if LANES >= 8
    if (samples == 3) {
#define THREE_OF_FOUR(i) (i / 4 * 3 + i % 4 % 3)
#define SPREAD_RGB(i) (0x020100 + i % 4 * 0x030303)
        ints spread = {EACH_LANE(SPREAD_RGB)};
#if LANES == 16
        ints packed = (ints)_mm512_maskz_loadu_epi32(0x0fff, pixels);
        return (words)_mm512_shuffle_epi8((__m512i)PICK(packed, packed, THREE_OF_FOUR), (__m512i)spread);
#else
        ints packed = (ints)_mm256_maskload_epi32((const int *)pixels, (__m256i)((ints){EACH_LANE(LANE_NUMBER)} < 6));
        return (words)_mm256_shuffle_epi8((__m256i)PICK(packed, packed, THREE_OF_FOUR), (__m256i)spread);
#endif
    }
    if (samples == 1) {
#if LANES == 16
        return (words)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)pixels));
#else
        return (words)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)pixels));
#endif
    }
#endif
    words v;
    UNROLL for (int i = 0; i < LANES; i++) {
        uint32_t pixel = 0;
        UNROLL for (int s = 0; s < samples; s++) { pixel |= (uint32_t)pixels[i * samples + s] << 8 * s; }
        v[i] = pixel;
    }
    return v;
}

INLINE void mix_row(const unsigned char *pixels, const float *restrict weights, int samples, int alpha,
                    float *restrict out, int width) {
    for (int next = 0; next < width; next += LANES) {
        ptrdiff_t x = min(next, width - LANES);
        fetch_bytes(pixels, x * samples + 4 * AHEAD);
        words packed = load_pixels(pixels + x * samples, samples);
        if (alpha >= 0) {
            packed &= (words)((packed & (0xffu << 8 * alpha)) != 0);
        }
        floats sum = {0};
        UNROLL for (int s = 0; s < samples; s++) { sum += weights[s] * to_floats((ints)(packed >> 8 * s & 0xff)); }
        store(out + x, sum);
    }
}

static void mix(const unsigned char *pixels, int pixels_at, int stride, const float *weights, int samples, int alpha,
                float *out, int out_at, int out_stride, int width, int height) {
    pixels += pixels_at, out += out_at;
    for (ptrdiff_t y = 0; y < height; y++) {
        const unsigned char *row = pixels + y * stride;
        float *to = out + y * out_stride;
        samples == 1   ? mix_row(row, weights, 1, alpha, to, width)
        : samples == 2 ? mix_row(row, weights, 2, alpha, to, width)
        : samples == 3 ? mix_row(row, weights, 3, alpha, to, width)
                       : mix_row(row, weights, 4, alpha, to, width);
    }
}

/* Four vectors: the levels and slopes of the two sections, or their weights, or the sections' a and b. */
typedef struct {
    floats y0, d0, y1, d1;
} quad;

INLINE quad splat_quad(const float *w) { return (quad){splat(w[0]), splat(w[1]), splat(w[2]), splat(w[3])}; }

INLINE quad load_quad(const float *from, ptrdiff_t width) {
    return (quad){load(from), load(from + width), load(from + 2 * width), load(from + 3 * width)};
}

INLINE void store_quad(float *to, ptrdiff_t width, quad s) {
    store(to, s.y0);
    store(to + width, s.d0);
    store(to + 2 * width, s.y1);
    store(to + 3 * width, s.d1);
}

INLINE quad feed(quad s, quad poles, floats sample) {
    floats pull0 = sample + poles.d0 * s.y0;
    floats pull1 = sample + poles.d1 * s.y1;
#if !defined(__FMA__) && !defined(__aarch64__)
    pull0 += SLOPE_BIAS, pull1 += SLOPE_BIAS;
#endif
    return (quad){s.y0 + s.d0, poles.y0 * s.d0 + pull0, s.y1 + s.d1, poles.y1 * s.d1 + pull1};
}

INLINE floats weigh(quad s, quad w) { return s.y0 * w.y0 + s.y1 * w.y1 + s.d0 * w.d0 + s.d1 * w.d1; }

INLINE floats weigh_onto(floats sum, quad s, quad w) {
    return sum + s.y0 * w.y0 + s.y1 * w.y1 + s.d0 * w.d0 + s.d1 * w.d1;
}

INLINE quad settle(quad poles, floats sample) { return (quad){-sample / poles.d0, {0}, -sample / poles.d1, {0}}; }

static void advance(const float *in, int in_at, int stride, int width, int height, const float *weights,
                    const float *from, int from_at, float *to, int to_at) {
    in += in_at, from += from_at, to += to_at;
    quad poles = splat_quad(weights);
    /* Two vectors at once, as one alone waits on its own multiplies. */
    for (int next = 0; next < width; next += 2 * LANES) {
        int left = min(next, width - LANES), right = min(next + LANES, width - LANES);
        quad a = load_quad(from + left, width), b = load_quad(from + right, width);
        for (ptrdiff_t y = 0; y < height; y++) {
            fetch(in, (y + height) * stride + left);
            fetch(in, (y + height) * stride + right);
            a = feed(a, poles, load(in + y * stride + left) + BIAS);
            b = feed(b, poles, load(in + y * stride + right) + BIAS);
        }
        store_quad(to + left, width, a);
        store_quad(to + right, width, b);
    }
}

/* A whole band at every row, from both ends at once. The first half of each output waits on the stack. */
INLINE void down_dense(const float *in, ptrdiff_t stride, int width, const float *restrict weights, int outputs,
                       const float *above, const float *below, float *next, float *restrict out, ptrdiff_t out_stride,
                       ptrdiff_t spacing) {
    quad poles = splat_quad(weights);
    for (int column = 0; column < width; column += LANES) {
        int x = min(column, width - LANES);
        floats halves[BAND][3];
        quad up = load_quad(below + x, width), down = load_quad(above + x, width);
        UNROLL for (int second = 0; second < 2; second++) {
            for (int y = second * BAND / 2, rising = BAND - 1 - y; y < (second + 1) * BAND / 2; y++, rising--) {
                fetch(in, (y + BAND) * stride + x);
                down = feed(down, poles, load(in + y * stride + x) + BIAS);
                UNROLL for (int o = 0; o < outputs; o++) {
                    quad forward = splat_quad(weights + 4 + 8 * o), backward = splat_quad(weights + 8 + 8 * o);
                    float *to = out + o * spacing + x;
                    if (second) {
                        store(to + y * out_stride, weigh_onto(halves[y][o], down, forward));
                        store(to + rising * out_stride, weigh_onto(halves[rising][o], up, backward));
                    } else {
                        halves[y][o] = weigh(down, forward);
                        halves[rising][o] = weigh(up, backward);
                    }
                }
                up = feed(up, poles, load(in + rising * stride + x) + BIAS);
            }
        }
        store_quad(next + x, width, down);
    }
}

INLINE void down_sampled(const float *in, ptrdiff_t stride, int width, int height, int step,
                         const float *restrict weights, int outputs, const float *above, const float *below,
                         float *next, float *restrict out, ptrdiff_t out_stride, ptrdiff_t spacing) {
    quad poles = splat_quad(weights);
    int count = (height - 1) / step + 1;
    for (int column = 0; column < width; column += LANES) {
        int x = min(column, width - LANES);
        quad up = load_quad(below + x, width), down = load_quad(above + x, width);
        for (int k = count - 1, y = height - 1; k >= 0; k--) {
            for (; y > k * step; y--) {
                up = feed(up, poles, load(in + y * stride + x) + BIAS);
            }
            UNROLL for (int o = 0; o < outputs; o++) {
                store(out + o * spacing + k * out_stride + x, weigh(up, splat_quad(weights + 8 + 8 * o)));
            }
        }
        for (int k = 0, y = 0; y < height; y++) {
            fetch(in, (y + height) * stride + x);
            down = feed(down, poles, load(in + y * stride + x) + BIAS);
            if (y == (ptrdiff_t)k * step) {
                UNROLL for (int o = 0; o < outputs; o++) {
                    float *to = out + o * spacing + k * out_stride + x;
                    store(to, weigh_onto(load(to), down, splat_quad(weights + 4 + 8 * o)));
                }
                k++;
            }
        }
        store_quad(next + x, width, down);
    }
}

static void recurse_down(const float *in, int in_at, int stride, int width, int height, int step, const float *weights,
                         int outputs, const float *above, int above_at, const float *below, int below_at, float *next,
                         int next_at, float *out, int out_at, int out_stride, int spacing) {
    in += in_at, above += above_at, below += below_at, next += next_at, out += out_at;
    /* Unrolled, so that the number of outputs is a constant in each copy. */
    UNROLL for (int n = 1; n <= 3; n++) {
        if (n == outputs && step == 1 && height == BAND) {
            down_dense(in, stride, width, weights, n, above, below, next, out, out_stride, spacing);
        } else if (n == outputs) {
            down_sampled(in, stride, width, height, step, weights, n, above, below, next, out, out_stride, spacing);
        }
    }
}

INLINE void load_transposed(floats *to, const float *in, ptrdiff_t stride) {
    floats v[LANES];
    UNROLL for (int i = 0; i < LANES; i++, in += stride) { v[i] = load(in) + BIAS; }
    transpose(v);
    UNROLL for (int i = 0; i < LANES; i++) { to[i] = v[i]; }
}

INLINE void store_transposed(float *out, ptrdiff_t stride, const floats *from) {
    floats v[LANES];
    UNROLL for (int i = 0; i < LANES; i++) { v[i] = from[i]; }
    transpose(v);
    UNROLL for (int i = 0; i < LANES; i++, out += stride) { store(out, v[i]); }
}

/* Runs from both ends at once, as one recursion waits on its own multiplies. Meanwhile it fetches the output's rows. */
INLINE void along(const floats *restrict samples, int width, const float *restrict weights, floats *restrict results,
                  const float *out, ptrdiff_t out_stride, int count) {
    quad poles = splat_quad(weights), forward = splat_quad(weights + 4), backward = splat_quad(weights + 8);
    quad right = settle(poles, samples[0]), left = settle(poles, samples[width - 1]);
    results[width / 2] = splat(0);
    UNROLL for (int second = 0; second < 2; second++) {
        for (int x = second ? width / 2 : 0, back = width - 1 - x; x < (second ? width : width / 2); x++, back--) {
            fetch(out, (x & (LANES - 1)) * out_stride + min(x, count));
            results[back] = second ? weigh_onto(results[back], left, backward) : weigh(left, backward);
            left = feed(left, poles, samples[back]);
            right = feed(right, poles, samples[x]);
            results[x] = second ? weigh_onto(results[x], right, forward) : weigh(right, forward);
        }
    }
}

static void recurse_across(const float *in, int in_at, int stride, int width, const float *weights, int first, int step,
                           int count, float *out, int out_at, int out_stride, float *scratch) {
    in += in_at, out += out_at;
    floats *samples = (floats *)(scratch + (-(uintptr_t)scratch % sizeof(floats)) / sizeof(float));
    floats *results = samples + width;
    for (int y = 0; y < BAND; y += LANES, in += (ptrdiff_t)LANES * stride, out += (ptrdiff_t)LANES * out_stride) {
        for (int next = 0; next < width; next += LANES) {
            load_transposed(samples + min(next, width - LANES), in + min(next, width - LANES), stride);
        }
        along(samples, width, weights, results, out, out_stride, count);
        for (ptrdiff_t k = 0; k < count && count < width; k++) {
            results[k] = results[first + k * step];
        }
        for (int next = 0; next < count; next += LANES) {
            store_transposed(out + min(next, count - LANES), out_stride, results + min(next, count - LANES));
        }
    }
}

INLINE void convolve_vectors(const float *in, ptrdiff_t reach, const float *taps, int radius, int odd, float *out,
                             int vectors) {
    floats sum[4];
    UNROLL for (int v = 0; v < vectors; v++) { sum[v] = taps[0] * load(in + v * LANES); }
    for (int k = 1; k <= radius; k++) {
        UNROLL for (int v = 0; v < vectors; v++) {
            floats ahead = load(in + k * reach + v * LANES), behind = load(in - k * reach + v * LANES);
            sum[v] += taps[k] * (odd ? ahead - behind : ahead + behind);
        }
    }
    UNROLL for (int v = 0; v < vectors; v++) {
        fetch(in, radius * reach + v * LANES + AHEAD);
        fetch(out, v * LANES + AHEAD);
        store(out + v * LANES, sum[v]);
    }
}

INLINE void convolve_row(const float *in, int reach, const float *taps, int radius, int odd, float *out, int width) {
    int x = 0;
    for (; x <= width - 4 * LANES; x += 4 * LANES) {
        convolve_vectors(in + x, reach, taps, radius, odd, out + x, 4);
    }
    for (; x < width; x += LANES) {
        convolve_vectors(in + min(x, width - LANES), reach, taps, radius, odd, out + min(x, width - LANES), 1);
    }
}

static void convolve(const float *in, int in_at, int stride, int reach, const float *taps, int radius, int odd,
                     float *out, int out_at, int out_stride, int width, int height) {
    in += in_at, out += out_at;
    for (ptrdiff_t y = 0; y < height; y++) {
        odd ? convolve_row(in + y * stride, reach, taps, radius, 1, out + y * out_stride, width)
            : convolve_row(in + y * stride, reach, taps, radius, 0, out + y * out_stride, width);
    }
}

INLINE floats combined(int how, float p, float q, floats a, floats b) {
    return how == SUM       ? p * a + q * b
           : how == PRODUCT ? a * b
           : how == HYPOT   ? root(p * a * a + q * b * b)
                            : a / root(absolute(b) + p);
}

static void combine(int how, float p, float q, const float *a, int a_at, int a_stride, const float *b, int b_at,
                    int b_stride, float *out, int out_at, int out_stride, int width, int height) {
    a += a_at, b += b_at, out += out_at;
    for (ptrdiff_t y = 0; y < height; y++) {
        const float *u = a + y * a_stride, *v = b + y * b_stride;
        float *to = out + y * out_stride;
        /* The last vector is read first, because the output may be an input. */
        floats last = combined(how, p, q, load(u + width - LANES), load(v + width - LANES));
        for (int x = 0; x < width - LANES; x += LANES) {
            store(to + x, combined(how, p, q, load(u + x), load(v + x)));
        }
        store(to + width - LANES, last);
    }
}
