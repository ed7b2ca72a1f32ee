package dev.fovea.kernel.scalar;

import dev.fovea.kernel.HistogramKernels;
import dev.fovea.kernel.Resident;
import java.util.Arrays;

/** The histogram kernels in plain Java. The vector forms borrow the loops that have no use for lanes. */
public class ScalarHistogram implements HistogramKernels {
    /** The low half of each byte. */
    public static final int NIBBLES = 0x0f0f0f0f;

    /** This many nibbles add up within a byte. */
    public static final int ROWS_PER_SUM = 16;

    private static final int ZERO_BITS = Float.floatToRawIntBits(ROUNDER);

    @Override
    public void quantize(float[] values, int from, int count, Bins bins, int[] cells, int at) {
        int last = ZERO_BITS + bins.count() - 1;
        for (int i = 0; i < count; i++) {
            float x = values[from + i];
            float y = bins.companded() ? Math.copySign((float) Math.sqrt(Math.abs(x)), x) : x;
            int bits = Float.floatToRawIntBits(y * bins.scale() + bins.shift() + ROUNDER);
            cells[at + i] = cells[at + i] * bins.count() + Math.min(Math.max(bits, ZERO_BITS), last) - ZERO_BITS;
        }
    }

    @Override
    public float intersection(Resident<float[]> a, Resident<float[]> b) {
        return (float) intersection(a.array(), b.array(), 0);
    }

    /** Returns the intersection of the elements from an index on. */
    public static double intersection(float[] a, float[] b, int from) {
        double sum = 0;
        for (int i = from; i < a.length; i++) {
            sum += Math.min(a[i], b[i]);
        }
        return sum;
    }

    @Override
    public float chiSquare(Resident<float[]> q, Resident<float[]> v, float queryWeight, float prior) {
        return (float) chiSquare(q.array(), v.array(), queryWeight, prior, 0);
    }

    /** Returns χ² over the elements from an index on. */
    public static double chiSquare(float[] q, float[] v, float queryWeight, float prior, int from) {
        double sum = 0;
        for (int i = from; i < q.length; i++) {
            float difference = q[i] - v[i];
            sum += difference * difference / (queryWeight * q[i] + v[i] + prior);
        }
        return sum;
    }

    @Override
    public void sumWeights(Weights weights, Hits hits, int tiles, int[] sums, int at) {
        for (int tile = 0; tile < tiles; tile++) {
            int to = at + tile * weights.width();
            Arrays.fill(sums, to, to + weights.width(), 0);
            int end = hits.rowEnds()[tile];
            for (int i = tile == 0 ? 0 : hits.rowEnds()[tile - 1]; i < end; i += ROWS_PER_SUM) {
                addRows(weights, hits.rows(), i, Math.min(end, i + ROWS_PER_SUM), sums, to);
            }
            addRuns(weights, hits, tile, sums, to);
        }
    }

    /** Adds the even and the odd nibbles of some rows as four bytes at a time. */
    private static void addRows(Weights weights, int[] starts, int first, int end, int[] sums, int at) {
        int[] rows = weights.rows().array();
        int length = weights.rowLength();
        for (int j = 0; j < length; j++) {
            int even = 0;
            int odd = 0;
            for (int i = first; i < end; i++) {
                even += rows[starts[i] + j] & NIBBLES;
                odd += (rows[starts[i] + j] >>> 4) & NIBBLES;
            }
            for (int k = 0; k < 8; k += 2, even >>>= 8, odd >>>= 8) {
                sums[at + k * length + j] += (even & 0xff) << 4;
                sums[at + (k + 1) * length + j] += (odd & 0xff) << 4;
            }
        }
    }

    private static void addRuns(Weights weights, Hits hits, int tile, int[] sums, int at) {
        int[] postings = weights.postings().array();
        for (int i = tile == 0 ? 0 : hits.runEnds()[tile - 1]; i < hits.runEnds()[tile]; i++) {
            int start = (int) (hits.runs()[i] >>> 32);
            int end = start + (int) hits.runs()[i];
            for (int p = start; p < end; p++) {
                sums[at + (postings[p] >>> 8)] += postings[p] & 0xff;
            }
        }
    }

    @Override
    public void nearBest(
            int[] sums,
            int[] tiles,
            int[] tileEnds,
            int windows,
            int[] bias,
            int margin,
            int[] scores,
            int[] near,
            int[] nearEnds) {
        int width = bias.length;
        int written = 0;
        for (int window = 0; window < windows; window++) {
            System.arraycopy(bias, 0, scores, 0, width);
            for (int k = window == 0 ? 0 : tileEnds[window - 1]; k < tileEnds[window]; k++) {
                add(sums, tiles[k], scores, width);
            }
            written = appendNear(scores, 0, width, max(scores, width), margin, near, written);
            nearEnds[window] = written;
        }
    }

    private static void add(int[] sums, int from, int[] scores, int width) {
        for (int m = 0; m < width; m++) {
            scores[m] += sums[from + m];
        }
    }

    private static int max(int[] scores, int width) {
        int best = Integer.MIN_VALUE;
        for (int m = 0; m < width; m++) {
            best = Math.max(best, scores[m]);
        }
        return best;
    }

    /** Appends the models of a range that are near the best, and returns the new number of ints in {@code near}. */
    public static int appendNear(int[] scores, int from, int to, int best, int margin, int[] near, int written) {
        for (int m = from; m < to; m++) {
            if (best - scores[m] <= margin) {
                near[written++] = m;
                near[written++] = best - scores[m];
            }
        }
        return written;
    }
}
