/* The default detector's kernels. */

#define DIMENSIONS 32
#define BLOCK 32
#define HARMONICS 9
#define CELL_SIDE 5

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

/* Loads two neighbouring pixels for each lane. Plain 64-bit loads beat the gather instructions on most CPUs. */
INLINE void load_pairs(const int *pixels, const int *at, ints *left, ints *right) {
    typedef int64_t pairs __attribute__((vector_size(4 * LANES)));
    pairs halves[2];
    UNROLL for (int i = 0; i < LANES; i++) {
        int64_t pair;
        __builtin_memcpy(&pair, pixels + at[i], sizeof pair);
        halves[i / (LANES / 2)][i % (LANES / 2)] = pair;
    }
#define EVEN_LANES(i) (2 * i)
#define ODD_LANES(i) (2 * i + 1)
    *left = PICK((ints)halves[0], (ints)halves[1], EVEN_LANES);
    *right = PICK((ints)halves[0], (ints)halves[1], ODD_LANES);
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
                load_pairs(pixels, at[i], &a, &b);
                load_pairs(pixels + width, at[i], &c, &d);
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

/* Several queries share each load and widening of the descriptors. */
INLINE void scan(const signed char *blocks, int first, int end, const signed char *queries, const int *which, int count,
                 int keep, long long *best) {
    uint32_t doubled[4][DIMENSIONS];
    for (int q = 0; q < count; q++) {
        for (int d = 0; d < DIMENSIONS; d++) {
            doubled[q][d] = (uint16_t)queries[(ptrdiff_t)which[q] * DIMENSIONS + d] * 0x10001u;
        }
    }
    for (int number = first; number < end; number += 2 * LANES) {
        const signed char *at = blocks + (ptrdiff_t)(number / BLOCK) * BLOCK * DIMENSIONS + number % BLOCK;
        unsigned_shorts sum[4] = {{0}};
        _Pragma("GCC unroll 2") for (int d = 0; d < DIMENSIONS; d++) {
            unsigned_shorts values = (unsigned_shorts)widen_signed(at + d * BLOCK);
            UNROLL for (int q = 0; q < count; q++) { sum[q] += values * (unsigned_shorts)(doubled[q][d] + (words){0}); }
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
