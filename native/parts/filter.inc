/* The filter kernels. A row's last vector overlaps the one before it, so no loop needs a mask. */

#define BAND 16
#define BIAS 1e-20f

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
        words packed = load_pixels(pixels + x * samples, samples);
        if (alpha >= 0) {
            packed &= (words)((packed & (0xffu << 8 * alpha)) != 0);
        }
        floats sum = {0};
        UNROLL for (int s = 0; s < samples; s++) { sum += weights[s] * to_floats((ints)(packed >> 8 * s & 0xff)); }
        store(out + x, sum);
    }
}

static void mix(const unsigned char *pixels, int stride, const float *weights, int samples, int alpha, float *out,
                int out_stride, int width, int height) {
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
    floats pull0 = sample - poles.d0 * s.y0;
    floats pull1 = sample - poles.d1 * s.y1;
    return (quad){s.y0 + s.d0, poles.y0 * s.d0 + pull0, s.y1 + s.d1, poles.y1 * s.d1 + pull1};
}

INLINE floats weigh(quad s, quad w) { return s.y0 * w.y0 + s.y1 * w.y1 + s.d0 * w.d0 + s.d1 * w.d1; }

INLINE floats weigh_onto(floats sum, quad s, quad w) {
    return sum + s.y0 * w.y0 + s.y1 * w.y1 + s.d0 * w.d0 + s.d1 * w.d1;
}

INLINE quad settle(quad poles, floats sample) { return (quad){sample / poles.d0, {0}, sample / poles.d1, {0}}; }

static void advance(const float *in, int stride, int width, int height, const float *weights, const float *from,
                    float *to) {
    quad poles = splat_quad(weights);
    /* Two vectors at once, as one alone waits on its own multiplies. */
    for (int next = 0; next < width; next += 2 * LANES) {
        int left = min(next, width - LANES), right = min(next + LANES, width - LANES);
        quad a = load_quad(from + left, width), b = load_quad(from + right, width);
        for (ptrdiff_t y = 0; y < height; y++) {
            a = feed(a, poles, load(in + y * stride + left) + BIAS);
            b = feed(b, poles, load(in + y * stride + right) + BIAS);
        }
        store_quad(to + left, width, a);
        store_quad(to + right, width, b);
    }
}

/* A whole band at every row. The samples and the backward halves wait on the stack, aligned and in the cache. */
INLINE void down_dense(const float *in, ptrdiff_t stride, int width, const float *restrict weights, int outputs,
                       const float *above, const float *below, float *next, float *restrict out, ptrdiff_t out_stride,
                       ptrdiff_t spacing) {
    quad poles = splat_quad(weights);
    for (int column = 0; column < width; column += LANES) {
        int x = min(column, width - LANES);
        floats samples[BAND], halves[BAND][3];
        quad up = load_quad(below + x, width), down = load_quad(above + x, width);
        for (int y = BAND - 1; y >= 0; y--) {
            UNROLL for (int o = 0; o < outputs; o++) { halves[y][o] = weigh(up, splat_quad(weights + 8 + 8 * o)); }
            samples[y] = load(in + y * stride + x) + BIAS;
            up = feed(up, poles, samples[y]);
        }
        for (int y = 0; y < BAND; y++) {
            down = feed(down, poles, samples[y]);
            UNROLL for (int o = 0; o < outputs; o++) {
                store(out + o * spacing + y * out_stride + x,
                      weigh_onto(halves[y][o], down, splat_quad(weights + 4 + 8 * o)));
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

static void recurse_down(const float *in, int stride, int width, int height, int step, const float *weights,
                         int outputs, const float *above, const float *below, float *next, float *out, int out_stride,
                         int spacing) {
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

/* Filters LANES rows. Each tile is transposed between stretches of the recursion, which leaves the shuffle ports idle.
 */
INLINE void across(const float *in, int stride, int width, const float *restrict weights, int first, int step,
                   int count, float *restrict out, int out_stride, floats *restrict samples, floats *restrict results) {
    quad poles = splat_quad(weights), forward = splat_quad(weights + 4), backward = splat_quad(weights + 8);
    int loaded = width - LANES, x = width - 1;
    load_transposed(samples + loaded, in + loaded, stride);
    quad s = settle(poles, samples[x]);
    for (int k = count - 1; x >= 0;) {
        int stop = loaded;
        if (loaded > 0) {
            loaded = (loaded - 1) / LANES * LANES;
            load_transposed(samples + loaded, in + loaded, stride);
        }
        for (; x >= stop; x--) {
            if (step == 0 || (k >= 0 && x == first + k * step)) {
                results[step == 0 ? x : k--] = weigh(s, backward);
            }
            s = feed(s, poles, samples[x]);
        }
    }
    s = settle(poles, samples[0]);
    x = 0;
    for (int tile = 0; tile < count; tile += LANES) {
        for (int k = tile; k < min(count, tile + LANES); k++) {
            do {
                s = feed(s, poles, samples[x++]);
            } while (step != 0 && x <= first + k * step);
            results[k] = weigh_onto(results[k], s, forward);
        }
        if (tile > 0) {
            store_transposed(out + tile - LANES, out_stride, results + tile - LANES);
        }
    }
    store_transposed(out + count - LANES, out_stride, results + count - LANES);
}

static void recurse_across(const float *in, int stride, int width, const float *weights, int first, int step, int count,
                           float *out, int out_stride, float *scratch) {
    floats *samples = (floats *)(scratch + (-(uintptr_t)scratch % sizeof(floats)) / sizeof(float));
    for (ptrdiff_t y = 0; y < BAND; y += LANES) {
        /* A step of 0 stands for every column, and compiles to loops with no test. */
        if (count == width) {
            across(in + y * stride, stride, width, weights, 0, 0, width, out + y * out_stride, out_stride, samples,
                   samples + width);
        } else {
            across(in + y * stride, stride, width, weights, first, step, count, out + y * out_stride, out_stride,
                   samples, samples + width);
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
    UNROLL for (int v = 0; v < vectors; v++) { store(out + v * LANES, sum[v]); }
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

static void convolve(const float *in, int stride, int reach, const float *taps, int radius, int odd, float *out,
                     int out_stride, int width, int height) {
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

static void combine(int how, float p, float q, const float *a, int a_stride, const float *b, int b_stride, float *out,
                    int out_stride, int width, int height) {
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
