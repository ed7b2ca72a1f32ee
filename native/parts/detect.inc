/* The default detector's kernels. */

#define DIMENSIONS 32
#define BLOCK 32
#define OFFSET 64
#define PROFILE 8
#define UNKNOWNS 8
#define HARMONICS 9
#define CELL_SIDE 5

INLINE floats either(ints first, floats a, floats b) { return (floats)(((ints)a & first) | ((ints)b & ~first)); }

INLINE float total_of(floats v) {
#define HALF_AWAY(i) ((i + LANES / 2) % LANES)
#define QUARTER_AWAY(i) ((i + LANES / 4) % LANES)
    v += PICK(v, v, HALF_AWAY);
    v += PICK(v, v, QUARTER_AWAY);
    return LANES == 4 ? v[0] : LANES == 8 ? v[0] + v[1] : v[0] + v[1] + (v[2] + v[3]);
}

static int peaks(const float *values, int width, int height, float threshold, int *found) {
    int count = 0;
    for (int y = 1; y < height - 1; y++) {
        for (int next = 1; next < width - 1; next += LANES) {
            int x = min(next, width - 1 - LANES), i = y * width + x;
            const float *at = values + i;
            floats v = load(at);
            floats earlier =
                larger(larger(load(at - width - 1), load(at - width)), larger(load(at - width + 1), load(at - 1)));
            floats later =
                larger(larger(load(at + 1), load(at + width - 1)), larger(load(at + width), load(at + width + 1)));
            unsigned bits = lane_bits((v >= earlier) & (v > larger(later, splat(threshold))));
            for (bits &= ~0u << (next - x); bits && count < width * height / 4; bits &= bits - 1) {
                found[count++] = i + __builtin_ctz(bits);
            }
        }
    }
    return count;
}

/* Loads two neighbouring pixels for each of half the lanes. Plain loads beat the gather instructions on most CPUs. */
INLINE ints load_pairs(const int *pixels, const int *at) {
    long long pair[LANES / 2];
    UNROLL for (int i = 0; i < LANES / 2; i++) { __builtin_memcpy(pair + i, pixels + at[i], sizeof *pair); }
#if LANES == 16
    __m512i all = _mm512_set1_epi64(pair[0]);
    UNROLL for (int i = 1; i < 8; i++) { all = _mm512_mask_set1_epi64(all, (__mmask8)(1 << i), pair[i]); }
    return (ints)all;
#elif LANES == 8
    return (ints)_mm256_set_epi64x(pair[3], pair[2], pair[1], pair[0]);
#else
    return (ints)(long long __attribute__((vector_size(16)))){pair[0], pair[1]};
#endif
}

#define EVEN_LANES(i) (2 * i)
#define ODD_LANES(i) (2 * i + 1)

INLINE void load_neighbors(const int *pixels, const int *at, ints *left, ints *right) {
    ints low = load_pairs(pixels, at), high = load_pairs(pixels, at + LANES / 2);
    *left = PICK(low, high, EVEN_LANES);
    *right = PICK(low, high, ODD_LANES);
}

INLINE floats blend_field(ints a, ints b, ints c, ints d, int mask, floats u, floats v) {
    floats top = to_floats(a & mask) + u * to_floats((b & mask) - (a & mask));
    return top + v * (to_floats(c & mask) + u * to_floats((d & mask) - (c & mask)) - top);
}

static void sample(const int *pixels, int width, int height, const float *frames, int lanes, int columns, int rows,
                   float *out) {
    enum { CHUNK = 32 };
    ptrdiff_t plane = (ptrdiff_t)columns * rows * lanes;
    for (ptrdiff_t lane = 0; lane < lanes; lane += LANES) {
        const float *frame = frames + lane;
        /* Positions are worked out well before their loads, which then never wait on them. */
        for (int first = 0, row = 0, column = 0; first < columns * rows; first += CHUNK) {
            int count = min(CHUNK, columns * rows - first), at[CHUNK][LANES];
            floats u[CHUNK], v[CHUNK];
            for (int i = 0; i < count; i++) {
                floats x = load(frame) + (float)row * load(frame + 4 * lanes) + (float)column * load(frame + 2 * lanes);
                floats y = load(frame + lanes) + (float)row * load(frame + 5 * lanes) +
                           (float)column * load(frame + 3 * lanes);
                x = smaller(larger(x, splat(0)), splat((float)(width - 1)));
                y = smaller(larger(y, splat(0)), splat((float)(height - 1)));
                ints left = __builtin_convertvector(smaller(x, splat((float)(width - 2))), ints);
                ints top = __builtin_convertvector(smaller(y, splat((float)(height - 2))), ints);
                ints index = top * width + left;
                __builtin_memcpy(at[i], &index, sizeof index);
                u[i] = x - to_floats(left);
                v[i] = y - to_floats(top);
                if (++column == columns) {
                    column = 0, row++;
                }
            }
            for (int i = 0; i < count; i++) {
                ints a, b, c, d;
                load_neighbors(pixels, at[i], &a, &b);
                load_neighbors(pixels + width, at[i], &c, &d);
                float *to = out + (ptrdiff_t)(first + i) * lanes + lane;
                store(to, blend_field(a, b, c, d, 2047 << 20, u[i], v[i]) * 0x1p-23f);
                store(to + plane, blend_field(a, b, c, d, 1023 << 10, u[i], v[i]) * 0x1p-11f - 256);
                store(to + 2 * plane, blend_field(a, b, c, d, 1023, u[i], v[i]) * 0.5f - 256);
            }
        }
    }
}

/* Twice the gradient between 2x2 samples. */
INLINE void gradient(const float *at, ptrdiff_t along, ptrdiff_t down, floats *dx, floats *dy) {
    floats falling = load(at + down + along) - load(at), rising = load(at + along) - load(at + down);
    *dx = falling + rising;
    *dy = falling - rising;
}

static void harmonics(const float *raster, int side, int lanes, float *out) {
    for (ptrdiff_t position = 0; position < (side - 1) * (side - 1); position++) {
        const float *from = raster + (position + (int)position / (side - 1)) * lanes;
        for (ptrdiff_t lane = 0; lane < lanes; lane += LANES) {
            floats dx, dy;
            gradient(from + lane, lanes, (ptrdiff_t)side * lanes, &dx, &dy);
            floats length = root(dx * dx + dy * dy + 1e-6f), inverse = 1 / length, cos = dx * inverse,
                   sin = dy * inverse;
            floats real = root(length * 0.5f), imaginary = {0};
            float *to = out + position * HARMONICS * lanes + lane;
            store(to, real);
            UNROLL for (ptrdiff_t k = 1; k < HARMONICS; k += 2) {
                floats turned = real * cos - imaginary * sin;
                imaginary = real * sin + imaginary * cos;
                real = turned;
                store(to + k * lanes, real);
                store(to + (k + 1) * lanes, imaginary);
            }
        }
    }
}

static void multiply(const int *ends, const int *columns, const float *weights, int height, const float *in, int lanes,
                     float *out) {
    for (int first = 0; first < lanes; first += 4 * LANES) {
        for (ptrdiff_t row = 0, start = 0; row < height; start = ends[row++]) {
            floats sum[4] = {{0}};
            for (ptrdiff_t i = start; i < ends[row]; i++) {
                const float *from = in + (ptrdiff_t)columns[i] * lanes;
                UNROLL for (int v = 0; v < 4; v++) {
                    sum[v] += weights[i] * load(from + min(first + v * LANES, lanes - LANES));
                }
            }
            UNROLL for (int v = 0; v < 4; v++) {
                store(out + row * lanes + min(first + v * LANES, lanes - LANES), sum[v]);
            }
        }
    }
}

INLINE void offer(int product, int number, long long *best, int keep) {
    int at = keep - 1;
    if (product > best[at] >> 32) {
        for (; at > 0 && product > best[at - 1] >> 32; at--) {
            best[at] = best[at - 1];
        }
        best[at] = (int64_t)((uint64_t)product << 32 | (uint32_t)number);
    }
}

/* Multiplies the two unsigned bytes in each lane by two signed ones, and adds them. */
INLINE unsigned_shorts multiply_pairs(ints values, uint32_t factors) {
    words both = factors + (words){0};
#if LANES == 16
    return (unsigned_shorts)_mm512_maddubs_epi16((__m512i)values, (__m512i)both);
#elif LANES == 8
    return (unsigned_shorts)_mm256_maddubs_epi16((__m256i)values, (__m256i)both);
#else
    unsigned_shorts v = (unsigned_shorts)values, f = (unsigned_shorts)both;
    return (v & 0xff) * (unsigned_shorts)((shorts)(f << 8) >> 8) + (v >> 8) * (unsigned_shorts)((shorts)f >> 8);
#endif
}

/* Several queries share each load of the descriptors. */
INLINE void scan(const signed char *blocks, int first, int end, const signed char *queries, const int *which, int count,
                 int keep, long long *best) {
    uint32_t factors[4][DIMENSIONS / 2];
    uint16_t start[4];
    for (int q = 0; q < count; q++) {
        const signed char *query = queries + (ptrdiff_t)which[q] * DIMENSIONS;
        uint16_t pairs[DIMENSIONS / 2];
        int sum = 0;
        __builtin_memcpy(pairs, query, DIMENSIONS);
        for (int d = 0; d < DIMENSIONS / 2; d++) {
            factors[q][d] = pairs[d] * 0x10001u;
        }
        for (int d = 0; d < DIMENSIONS; d++) {
            sum += query[d];
        }
        start[q] = (uint16_t)(-OFFSET * sum);
    }
    for (int number = first; number < end; number += 2 * LANES) {
        const signed char *at = blocks + (ptrdiff_t)(number / BLOCK) * BLOCK * DIMENSIONS + 2 * (number % BLOCK);
        unsigned_shorts sum[4];
        UNROLL for (int q = 0; q < count; q++) { sum[q] = start[q] + (unsigned_shorts){0}; }
        _Pragma("GCC unroll 4") for (int d = 0; d < DIMENSIONS / 2; d++) {
            ints values = load_ints(at + 2 * d * BLOCK);
            __builtin_prefetch((const void *)((uintptr_t)at + 2 * d * BLOCK + 2 * BLOCK * DIMENSIONS));
            UNROLL for (int q = 0; q < count; q++) { sum[q] += multiply_pairs(values, factors[q][d]); }
        }
        UNROLL for (int q = 0; q < count; q++) {
            long long *kept = best + (ptrdiff_t)which[q] * keep;
            shorts products = (shorts)sum[q];
            for (uint32_t bits = shorts_above(products, (int16_t)(kept[keep - 1] >> 32)); bits; bits &= bits - 1) {
                offer(products[__builtin_ctz(bits)], number + __builtin_ctz(bits), kept, keep);
            }
        }
    }
}

static void nearest(const signed char *blocks, int first_block, int end_block, const signed char *queries,
                    const int *which, int count, int keep, long long *best) {
    for (int i = 0; i < count; i += 4) {
        UNROLL for (int n = 1; n <= 4; n++) {
            if (n == min(4, count - i)) {
                scan(blocks, first_block * BLOCK, end_block * BLOCK, queries, which + i, n, keep, best);
            }
        }
    }
}

static void find_edges(const float *raster, const float *edges, int lanes, float softness, float faint, float *out) {
    ptrdiff_t row = lanes, plane = PROFILE * row;
    for (int lane = 0; lane < lanes; lane += LANES) {
        floats responses[PROFILE - 1], best_merit = {0}, response = {0}, distance = {0};
        const float *like = edges + lane;
        UNROLL for (int k = 0; k < PROFILE - 1; k++) {
            const float *at = raster + k * row + lane;
            floats a = load(at + row) - load(at), b = load(at + plane + row) - load(at + plane);
            floats c = load(at + 2 * plane + row) - load(at + 2 * plane);
            responses[k] = load(like) * root(a * a + b * b + c * c) + a * load(like + row) + b * load(like + 2 * row) +
                           c * load(like + 3 * row);
        }
        UNROLL for (int k = 1; k < PROFILE - 2; k++) {
            floats before = responses[k - 1], middle = responses[k], after = responses[k + 1];
            float steps = (float)(k + 1 - PROFILE / 2);
            floats merit = middle * (1 / (1 + softness * steps * steps));
            ints better = (middle >= before) & (middle >= after) & (merit > best_merit);
            best_merit = either(better, merit, best_merit);
            response = either(better, middle, response);
            distance =
                either(better, steps + 0.5f * (after - before) / (2 * middle - before - after + 1e-6f), distance);
        }
        store(out + lane, distance);
        store(out + row + lane, response / ((response + faint) * (1 + softness * distance * distance)));
    }
}

static void normal_equations(const float *terms, const float *targets, int lanes, float *out) {
    for (ptrdiff_t i = 0; i < UNKNOWNS; i++) {
        floats sums[UNKNOWNS + 1] = {{0}};
        for (ptrdiff_t lane = 0; lane < lanes; lane += LANES) {
            floats weighted = load(terms + i * lanes + lane) * load(targets + lanes + lane);
            UNROLL for (ptrdiff_t j = 0; j <= UNKNOWNS; j++) {
                sums[j] += weighted * load((j < UNKNOWNS ? terms + j * lanes : targets) + lane);
            }
        }
        UNROLL for (int j = 0; j <= UNKNOWNS; j++) { out[i * (UNKNOWNS + 1) + j] = total_of(sums[j]); }
    }
}

static void compare_cells(const float *raster, const float *template, int lanes, float *out) {
    ptrdiff_t along = lanes, down = CELL_SIDE * along, plane = CELL_SIDE * down;
    for (int lane = 0; lane < lanes; lane += LANES) {
        floats product = {0}, energy = {0}, sum[3] = {{0}};
        for (int position = 0; position < (CELL_SIDE - 1) * (CELL_SIDE - 1); position++) {
            const float *from = raster + (position + position / (CELL_SIDE - 1)) * along + lane;
            const float *at = template + 3 * position * along + lane;
            floats dx, dy, weight = load(at);
            gradient(from, along, down, &dx, &dy);
            product += dx * load(at + along) + dy * load(at + 2 * along);
            energy += weight * (dx * dx + dy * dy);
            UNROLL for (int c = 0; c < 3; c++) {
                const float *p = from + c * plane;
                sum[c] += weight * (load(p) + load(p + along) + load(p + down) + load(p + down + along));
            }
        }
        store(out + lane, product * 0.5f);
        store(out + along + lane, energy * 0.25f);
        UNROLL for (int c = 0; c < 3; c++) { store(out + (2 + c) * along + lane, sum[c] * 0.25f); }
    }
}
