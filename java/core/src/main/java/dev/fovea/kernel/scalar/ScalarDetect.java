package dev.fovea.kernel.scalar;

import dev.fovea.kernel.DetectKernels;
import dev.fovea.kernel.Resident;
import dev.fovea.kernel.SparseMatrix;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The default detector's kernels in plain Java. */
public class ScalarDetect implements DetectKernels {
    /** Keeps a gradient of no length from dividing by zero. */
    protected static final float TINY = 1e-6f;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** A 1 in each 16 bits of a long, and half the range of those bits. */
    private static final long EACH = 0x0001_0001_0001_0001L;

    private static final int HALF = 0x8000;
    private static final long HALVES = EACH << 15;

    @Override
    public int peaks(float[] values, int width, int height, float threshold, int[] found) {
        int count = 0;
        for (int y = 1; y < height - 1; y++) {
            count = peaksInRow(values, width, y * width + 1, (y + 1) * width - 1, threshold, found, count);
        }
        return count;
    }

    /** Appends the peaks at the indices from {@code from} up to {@code to}, and returns the new count. */
    protected static int peaksInRow(float[] v, int width, int from, int to, float threshold, int[] found, int count) {
        for (int i = from; i < to; i++) {
            float value = v[i];
            if (value >= v[i - 1] & value > v[i + 1] & value >= v[i - width] & value > v[i + width]
                    && value > threshold
                    && value >= v[i - width - 1]
                            & value >= v[i - width + 1]
                            & value > v[i + width - 1]
                            & value > v[i + width + 1]) {
                found[count++] = i;
            }
        }
        return count;
    }

    @Override
    public void sample(
            Resident<int[]> picture,
            int width,
            int height,
            float[] frames,
            int lanes,
            int columns,
            int rows,
            float[] out) {
        int[] pixels = picture.array();
        int plane = columns * rows * lanes;
        for (int lane = 0; lane < lanes; lane++) {
            for (int row = 0, to = lane; row < rows; row++) {
                float startX = frames[lane] + row * frames[4 * lanes + lane];
                float startY = frames[lanes + lane] + row * frames[5 * lanes + lane];
                for (int column = 0; column < columns; column++, to += lanes) {
                    float x = inside(startX + column * frames[2 * lanes + lane], width - 1);
                    float y = inside(startY + column * frames[3 * lanes + lane], height - 1);
                    int left = Math.min((int) x, width - 2);
                    int top = Math.min((int) y, height - 2);
                    int at = top * width + left;
                    int a = pixels[at];
                    int b = pixels[at + 1];
                    int c = pixels[at + width];
                    int d = pixels[at + width + 1];
                    float u = x - left;
                    float v = y - top;
                    out[to] = blend(a >> 20, b >> 20, c >> 20, d >> 20, u, v) / 8;
                    out[to + plane] =
                            blend(a >> 10 & 1023, b >> 10 & 1023, c >> 10 & 1023, d >> 10 & 1023, u, v) / 2 - 256;
                    out[to + 2 * plane] = blend(a & 1023, b & 1023, c & 1023, d & 1023, u, v) / 2 - 256;
                }
            }
        }
    }

    private static float inside(float position, int last) {
        return position > 0 ? position < last ? position : last : 0;
    }

    private static float blend(int a, int b, int c, int d, float u, float v) {
        float top = a + u * (b - a);
        return top + v * (c + u * (d - c) - top);
    }

    @Override
    public void harmonics(float[] raster, int side, int lanes, float[] out) {
        for (int position = 0; position < (side - 1) * (side - 1); position++) {
            int from = (position + position / (side - 1)) * lanes;
            int to = position * HARMONICS * lanes;
            for (int lane = 0; lane < lanes; lane++, from++, to++) {
                float falling = raster[from + (side + 1) * lanes] - raster[from];
                float rising = raster[from + lanes] - raster[from + side * lanes];
                float dx = falling + rising;
                float dy = falling - rising;
                float length = (float) Math.sqrt(dx * dx + dy * dy + TINY);
                float cos = dx / length;
                float sin = dy / length;
                float real = (float) Math.sqrt(length / 2);
                float imaginary = 0;
                out[to] = real;
                for (int k = 1; k < HARMONICS; k += 2) {
                    float turned = real * cos - imaginary * sin;
                    imaginary = real * sin + imaginary * cos;
                    real = turned;
                    out[to + k * lanes] = real;
                    out[to + (k + 1) * lanes] = imaginary;
                }
            }
        }
    }

    @Override
    public void multiply(SparseMatrix matrix, float[] in, int lanes, float[] out) {
        int[] ends = matrix.ends().array();
        int[] columns = matrix.columns().array();
        float[] weights = matrix.weights().array();
        for (int row = 0, start = 0; row < ends.length; start = ends[row++]) {
            for (int lane = 0; lane < lanes; lane += 4) {
                float a = 0;
                float b = 0;
                float c = 0;
                float d = 0;
                for (int i = start; i < ends[row]; i++) {
                    int from = columns[i] * lanes + lane;
                    a += weights[i] * in[from];
                    b += weights[i] * in[from + 1];
                    c += weights[i] * in[from + 2];
                    d += weights[i] * in[from + 3];
                }
                out[row * lanes + lane] = a;
                out[row * lanes + lane + 1] = b;
                out[row * lanes + lane + 2] = c;
                out[row * lanes + lane + 3] = d;
            }
        }
    }

    @Override
    public void nearest(
            Resident<byte[]> blocks,
            int firstBlock,
            int endBlock,
            byte[] queries,
            int[] which,
            int from,
            int to,
            int keep,
            long[] best) {
        for (int i = from; i < to; i++) {
            int query = which[i] * DIMENSIONS;
            int sum = 0;
            for (int d = 0; d < DIMENSIONS; d++) {
                sum += queries[query + d];
            }
            long start = (HALF - OFFSET * sum) * EACH;
            for (int number = firstBlock * BLOCK; number < endBlock * BLOCK; number += 16) {
                offerSixteen(blocks.array(), number, queries, query, start, best, which[i] * keep, keep);
            }
        }
    }

    /** Sums four products in each long, raised by half their range. Borrows between them cancel by the end. */
    private static void offerSixteen(
            byte[] blocks, int number, byte[] queries, int query, long start, long[] best, int kept, int keep) {
        long a = start;
        long b = start;
        long c = start;
        long d = start;
        for (int pair = 0, at = DetectKernels.place(number, 0); pair < DIMENSIONS; pair += 2, at += 2 * BLOCK) {
            long even = queries[query + pair];
            long odd = queries[query + pair + 1];
            a += weigh((long) LONGS.get(blocks, at), even, odd);
            b += weigh((long) LONGS.get(blocks, at + 8), even, odd);
            c += weigh((long) LONGS.get(blocks, at + 16), even, odd);
            d += weigh((long) LONGS.get(blocks, at + 24), even, odd);
        }
        offerFour(a, number, best, kept, keep);
        offerFour(b, number + 4, best, kept, keep);
        offerFour(c, number + 8, best, kept, keep);
        offerFour(d, number + 12, best, kept, keep);
    }

    private static long weigh(long pairs, long even, long odd) {
        return (pairs & 0xff * EACH) * even + (pairs >>> 8 & 0xff * EACH) * odd;
    }

    private static void offerFour(long products, int number, long[] best, int kept, int keep) {
        // Halved, all four can be compared with the last one kept in a single subtraction.
        long least = (HALF + (best[kept + keep - 1] >> 32)) >> 1;
        if ((((products >>> 1 | HALVES) - least * EACH) & HALVES) != 0) {
            for (int i = 0; i < 4; i++) {
                offer((char) (products >>> 16 * i) - HALF, number + i, best, kept, keep);
            }
        }
    }

    /** Inserts a descriptor among a query's best, if it belongs there. */
    protected static void offer(int product, int number, long[] best, int start, int keep) {
        int at = start + keep - 1;
        if (product > best[at] >> 32) {
            for (; at > start && product > best[at - 1] >> 32; at--) {
                best[at] = best[at - 1];
            }
            best[at] = (long) product << 32 | number;
        }
    }

    @Override
    public void findEdges(float[] raster, float[] edges, int lanes, float softness, float faint, float[] out) {
        int plane = PROFILE * lanes;
        for (int lane = 0; lane < lanes; lane++) {
            float before = 0;
            float middle = 0;
            float bestMerit = 0;
            out[lane] = 0;
            out[lanes + lane] = 0;
            for (int k = 0, at = lane; k < PROFILE - 1; k++, at += lanes) {
                float a = raster[at + lanes] - raster[at];
                float b = raster[at + plane + lanes] - raster[at + plane];
                float c = raster[at + 2 * plane + lanes] - raster[at + 2 * plane];
                float after = edges[lane] * (float) Math.sqrt(a * a + b * b + c * c)
                        + a * edges[lanes + lane]
                        + b * edges[2 * lanes + lane]
                        + c * edges[3 * lanes + lane];
                int steps = k - PROFILE / 2;
                float merit = middle / (1 + softness * steps * steps);
                if (k >= 2 && middle >= before && middle >= after && merit > bestMerit) {
                    float distance = steps + 0.5f * (after - before) / (2 * middle - before - after + TINY);
                    bestMerit = merit;
                    out[lane] = distance;
                    out[lanes + lane] = middle / ((middle + faint) * (1 + softness * distance * distance));
                }
                before = middle;
                middle = after;
            }
        }
    }

    @Override
    public void normalEquations(float[] terms, float[] targets, int lanes, float[] out) {
        for (int i = 0; i < UNKNOWNS; i++) {
            for (int j = i; j < UNKNOWNS; j++) {
                float sum = weightedProduct(terms, i * lanes, terms, j * lanes, targets, lanes);
                out[i * (UNKNOWNS + 1) + j] = sum;
                out[j * (UNKNOWNS + 1) + i] = sum;
            }
            out[i * (UNKNOWNS + 1) + UNKNOWNS] = weightedProduct(terms, i * lanes, targets, 0, targets, lanes);
        }
    }

    /** Returns the dot product of two rows, weighted by the second row of {@code targets}. */
    protected float weightedProduct(float[] a, int fromA, float[] b, int fromB, float[] targets, int lanes) {
        float sum = 0;
        for (int lane = 0; lane < lanes; lane++) {
            sum += a[fromA + lane] * b[fromB + lane] * targets[lanes + lane];
        }
        return sum;
    }

    @Override
    public void compareCells(float[] raster, float[] template, int lanes, float[] out) {
        int plane = CELL_SIDE * CELL_SIDE * lanes;
        int down = CELL_SIDE * lanes;
        Arrays.fill(out, 0, 5 * lanes, 0);
        for (int position = 0; position < CELL_GRADIENTS; position++) {
            int from = (position + position / (CELL_SIDE - 1)) * lanes;
            int at = 3 * position * lanes;
            for (int lane = 0; lane < lanes; lane++, from++, at++) {
                float falling = raster[from + down + lanes] - raster[from];
                float rising = raster[from + lanes] - raster[from + down];
                float dx = (falling + rising) / 2;
                float dy = (falling - rising) / 2;
                out[lane] += dx * template[at + lanes] + dy * template[at + 2 * lanes];
                out[lanes + lane] += template[at] * (dx * dx + dy * dy);
                for (int channel = 0, i = from; channel < 3; channel++, i += plane) {
                    out[(2 + channel) * lanes + lane] += template[at]
                            / 4
                            * (raster[i] + raster[i + lanes] + raster[i + down] + raster[i + down + lanes]);
                }
            }
        }
    }
}
