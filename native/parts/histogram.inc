/* The kernels of histograms and hashing. */

#define ROUNDER 0x1.8p23f
#define ROUNDER_BITS 0x4b400000

/* Sixteen nibbles add up within a byte, and 4096 within a short. */
#define ROWS_PER_BYTE 16
#define ROWS_PER_SHORT 4096

/* Weights are scattered over more memory than any cache holds, so they are fetched this many hits ahead. */
#define ROWS_AHEAD 32
#define RUNS_AHEAD 16

INLINE void store_ints(void *to, ints v) { __builtin_memcpy(to, &v, sizeof v); }

INLINE ints greater(ints a, ints b) { return (a & (a > b)) | (b & ~(a > b)); }

/* Keeps a product from being fused with the next addition, so that every back end picks the same bin. */
INLINE floats rounded(floats product) {
#if defined(__x86_64__)
    __asm__("" : "+v"(product));
#else
    __asm__("" : "+w"(product));
#endif
    return product;
}

static void quantize(const float *values, int count, int bins, float scale, float shift, int companded, int *cells) {
    ints first = ROUNDER_BITS + (ints){0}, last = first + (bins - 1);
    for (int i = 0; i < count; i += LANES) {
        fetch(values, i + AHEAD / 2);
        floats y = load(values + i);
        if (companded) {
            y = (floats)((ints)root(absolute(y)) | ((ints)y & INT32_MIN));
        }
        ints bits = greater((ints)(rounded(y * scale) + shift + ROUNDER), first);
        words bin = (words)(-greater(-bits, -last) - first);
        store_ints(cells + i, (ints)((words)load_ints(cells + i) * (uint32_t)bins + bin));
    }
}

INLINE floats term(int is_chi_square, floats q, floats v, float query_weight, float prior) {
    return is_chi_square ? (q - v) * (q - v) / (query_weight * q + v + prior) : smaller(q, v);
}

/* Float sums move into a double now and then, so that long arrays lose no precision. */
INLINE float sum_terms(int is_chi_square, const float *q, const float *v, int count, float query_weight, float prior) {
    double total = 0;
    int i = 0;
    while (count - i >= 4 * LANES) {
        floats sum[4] = {{0}};
        for (int end = i + min(count - i, 8192); end - i >= 4 * LANES; i += 4 * LANES) {
            UNROLL for (int k = 0; k < 4; k++) {
                sum[k] += term(is_chi_square, load(q + i + k * LANES), load(v + i + k * LANES), query_weight, prior);
            }
        }
        floats all = sum[0] + sum[1] + sum[2] + sum[3];
        UNROLL for (int lane = 0; lane < LANES; lane++) { total += all[lane]; }
    }
    for (; i < count; i++) {
        total += term(is_chi_square, splat(q[i]), splat(v[i]), query_weight, prior)[0];
    }
    return (float)total;
}

static float intersection(const float *a, const float *b, int count) { return sum_terms(0, a, b, count, 0, 0); }

static float chi_square(const float *q, const float *v, int count, float query_weight, float prior) {
    return sum_terms(1, q, v, count, query_weight, prior);
}

/* Sums one vector of each row in registers, and adds that to the scores or else replaces them. */
INLINE void sum_column(const int *rows, ptrdiff_t length, const int *starts, int first, int end, int hits, int add,
                       int *sums) {
    words pairs[4] = {{0}};
    for (int i = first; i < end;) {
        words even = {0}, odd = {0};
        for (int stop = i + min(end - i, ROWS_PER_BYTE); i < stop; i++) {
            __builtin_prefetch(rows + starts[i + min(ROWS_AHEAD, hits - 1 - i)]);
            words row = (words)load_ints(rows + starts[i]);
            even += row & 0x0f0f0f0f;
            odd += row >> 4 & 0x0f0f0f0f;
        }
        pairs[0] += even & 0x00ff00ff;
        pairs[1] += odd & 0x00ff00ff;
        pairs[2] += even >> 8 & 0x00ff00ff;
        pairs[3] += odd >> 8 & 0x00ff00ff;
    }
    UNROLL for (int k = 0; k < 8; k++) {
        words weights = (k < 4 ? pairs[k] << 4 : pairs[k - 4] >> 12) & 0xffff0;
        store_ints(sums + k * length, (ints)(add ? weights + (words)load_ints(sums + k * length) : weights));
    }
}

INLINE void add_runs(const int *postings, const long long *runs, int first, int end, int hits, int *sums) {
    for (int i = first; i < end; i++) {
        long long later = runs[i + min(RUNS_AHEAD, hits - 1 - i)];
        UNROLL for (int quarter = 0; quarter <= 4; quarter++) {
            __builtin_prefetch(postings + (later >> 32) + (ptrdiff_t)(int)later * quarter / 4);
        }
        for (const int *at = postings + (runs[i] >> 32), *stop = at + (int)runs[i]; at < stop; at++) {
            ((uint32_t *)sums)[(uint32_t)*at >> 8] += *at & 0xff;
        }
    }
}

static void sum_weights(const int *rows, int row_length, const int *postings, const int *starts, const int *row_ends,
                        const long long *runs, const int *run_ends, int tiles, int *sums) {
    for (int tile = 0; tile < tiles; tile++, sums += (ptrdiff_t)8 * row_length) {
        int first = tile ? row_ends[tile - 1] : 0, add = 0;
        do {
            int end = first + min(row_ends[tile] - first, ROWS_PER_SHORT);
            for (int j = 0; j < row_length; j += LANES) {
                sum_column(rows + j, row_length, starts, first, end, row_ends[tiles - 1], add, sums + j);
            }
            first = end, add = 1;
        } while (first < row_ends[tile]);
        add_runs(postings, runs, tile ? run_ends[tile - 1] : 0, run_ends[tile], run_ends[tiles - 1], sums);
    }
}

/* Writes one window's scores, and returns the best. */
INLINE int score_window(const int *sums, const int *tiles, int count, const int *bias, int width, int *scores) {
    ints most = INT32_MIN + (ints){0};
    for (int m = 0; m < width; m += 4 * LANES) {
        words score[4];
        UNROLL for (int v = 0; v < 4; v++) { score[v] = (words)load_ints(bias + m + v * LANES); }
        for (int k = 0; k < count; k++) {
            UNROLL for (int v = 0; v < 4; v++) { score[v] += (words)load_ints(sums + tiles[k] + m + v * LANES); }
        }
        UNROLL for (int v = 0; v < 4; v++) {
            store_ints(scores + m + v * LANES, (ints)score[v]);
            most = greater(most, (ints)score[v]);
        }
    }
    int best = most[0];
    UNROLL for (int lane = 1; lane < LANES; lane++) { best = most[lane] > best ? most[lane] : best; }
    return best;
}

static void near_best(const int *sums, const int *tiles, const int *tile_ends, int windows, const int *bias, int width,
                      int margin, int *scores, int *near, int *near_ends) {
    for (int window = 0, first = 0, written = 0; window < windows; first = tile_ends[window++]) {
        uint32_t best = (uint32_t)score_window(sums, tiles + first, tile_ends[window] - first, bias, width, scores);
        for (int m = 0; m < width; m += LANES) {
            ints gaps = (ints)(best - (words)load_ints(scores + m));
            for (unsigned bits = lane_bits(gaps <= margin); bits; bits &= bits - 1) {
                int model = m + __builtin_ctz(bits);
                near[written++] = model;
                near[written++] = (int)(best - (uint32_t)scores[model]);
            }
        }
        near_ends[window] = written;
    }
}
