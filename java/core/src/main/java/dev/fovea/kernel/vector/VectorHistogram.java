package dev.fovea.kernel.vector;

import static dev.fovea.kernel.scalar.ScalarHistogram.NIBBLES;
import static dev.fovea.kernel.scalar.ScalarHistogram.ROWS_PER_SUM;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;

import dev.fovea.kernel.HistogramKernels;
import dev.fovea.kernel.Resident;
import dev.fovea.kernel.scalar.ScalarHistogram;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

final class VectorHistogram implements HistogramKernels {
    private static final VectorSpecies<Float> FLOATS = Lanes.FLOATS;
    private static final VectorSpecies<Integer> INTS = Lanes.INTS;
    private static final int LANES = Lanes.COUNT;
    private static final int ZERO_BITS = Float.floatToRawIntBits(ROUNDER);

    /** Postings are added once about this many are gathered. */
    private static final int GATHERED = 1024;

    /** Float sums are moved into a double this often, so that long arrays lose no precision. */
    private static final int BLOCK = 4096;

    private static final ScalarHistogram SCALAR = new ScalarHistogram();

    @Override
    public void quantize(float[] values, int from, int count, Bins bins, int[] cells, int at) {
        int whole = FLOATS.loopBound(count);
        for (int done = 0; done < whole; done += BLOCK) {
            quantizeVectors(values, from + done, Math.min(BLOCK, whole - done), bins, cells, at + done);
        }
        SCALAR.quantize(values, from + whole, count - whole, bins, cells, at + whole);
    }

    private static void quantizeVectors(float[] values, int from, int count, Bins bins, int[] cells, int at) {
        boolean companded = bins.companded();
        float scale = bins.scale();
        float shift = bins.shift();
        int radix = bins.count();
        for (int i = 0; i < count; i += LANES) {
            FloatVector y = FloatVector.fromArray(FLOATS, values, from + i);
            if (companded) {
                IntVector sign = y.reinterpretAsInts().and(Integer.MIN_VALUE);
                y = y.abs().sqrt().reinterpretAsInts().or(sign).reinterpretAsFloats();
            }
            IntVector bits = y.mul(scale).add(shift).add(ROUNDER).reinterpretAsInts();
            IntVector bin = bits.max(ZERO_BITS).min(ZERO_BITS + radix - 1).sub(ZERO_BITS);
            IntVector.fromArray(INTS, cells, at + i).mul(radix).add(bin).intoArray(cells, at + i);
        }
    }

    @Override
    public float intersection(Resident<float[]> a, Resident<float[]> b) {
        int whole = a.array().length & -(2 * LANES);
        double sum = ScalarHistogram.intersection(a.array(), b.array(), whole);
        for (int from = 0; from < whole; from += BLOCK) {
            sum += intersection(a.array(), b.array(), from, Math.min(whole, from + BLOCK));
        }
        return (float) sum;
    }

    private static float intersection(float[] a, float[] b, int from, int to) {
        FloatVector even = FloatVector.zero(FLOATS);
        FloatVector odd = even;
        for (int i = from; i < to; i += 2 * LANES) {
            even = even.add(least(a, b, i));
            odd = odd.add(least(a, b, i + LANES));
        }
        return even.add(odd).reduceLanes(ADD);
    }

    /** Floats that are not negative order as their bits do, and the integer minimum has no NaN rules to follow. */
    private static FloatVector least(float[] a, float[] b, int at) {
        return FloatVector.fromArray(FLOATS, a, at)
                .reinterpretAsInts()
                .min(FloatVector.fromArray(FLOATS, b, at).reinterpretAsInts())
                .reinterpretAsFloats();
    }

    @Override
    public float chiSquare(Resident<float[]> q, Resident<float[]> v, float queryWeight, float prior) {
        int whole = FLOATS.loopBound(q.array().length);
        double sum = ScalarHistogram.chiSquare(q.array(), v.array(), queryWeight, prior, whole);
        for (int from = 0; from < whole; from += BLOCK) {
            sum += chiSquare(q.array(), v.array(), queryWeight, prior, from, Math.min(whole, from + BLOCK));
        }
        return (float) sum;
    }

    private static float chiSquare(float[] query, float[] model, float queryWeight, float prior, int from, int to) {
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int i = from; i < to; i += LANES) {
            FloatVector q = FloatVector.fromArray(FLOATS, query, i);
            FloatVector v = FloatVector.fromArray(FLOATS, model, i);
            FloatVector difference = q.sub(v);
            sum = sum.add(
                    difference.mul(difference).div(q.mul(queryWeight).add(v).add(prior)));
        }
        return sum.reduceLanes(ADD);
    }

    @Override
    public void sumWeights(Weights weights, Hits hits, int tiles, int[] sums, int at) {
        int[] partial = new int[2 * weights.rowLength()];
        int[] gathered = new int[GATHERED + weights.width() + SLACK];
        int[] copies = new int[2 * (GATHERED + weights.width() / LANES + 1)];
        for (int tile = 0; tile < tiles; tile++) {
            int to = at + tile * weights.width();
            Arrays.fill(sums, to, to + weights.width(), 0);
            int end = hits.rowEnds()[tile];
            for (int i = tile == 0 ? 0 : hits.rowEnds()[tile - 1]; i < end; i += ROWS_PER_SUM) {
                addRows(weights, hits.rows(), i, Math.min(end, i + ROWS_PER_SUM), partial);
                moveBytes(partial, 0, weights.rowLength(), sums, to);
                moveBytes(partial, weights.rowLength(), weights.rowLength(), sums, to + weights.rowLength());
            }
            addRuns(weights.postings().array(), hits, tile, copies, gathered, sums, to);
        }
    }

    /** Adds the rows' even nibbles, as bytes, to the first half of some partial sums, and the odd to the second. */
    private static void addRows(Weights weights, int[] starts, int first, int end, int[] partial) {
        int[] rows = weights.rows().array();
        int i = first;
        for (; i + 4 <= end; i += 4) {
            addFourRows(rows, starts[i], starts[i + 1], starts[i + 2], starts[i + 3], partial);
        }
        for (; i < end; i++) {
            addRow(rows, starts[i], partial);
        }
    }

    /** Rows are read from end to end, which the processor can fetch ahead. */
    private static void addFourRows(int[] rows, int first, int second, int third, int fourth, int[] partial) {
        int length = partial.length / 2;
        for (int j = 0; j < length; j += LANES) {
            IntVector a = IntVector.fromArray(INTS, rows, first + j);
            IntVector b = IntVector.fromArray(INTS, rows, second + j);
            IntVector c = IntVector.fromArray(INTS, rows, third + j);
            IntVector d = IntVector.fromArray(INTS, rows, fourth + j);
            a.and(NIBBLES)
                    .add(b.and(NIBBLES))
                    .add(c.and(NIBBLES))
                    .add(d.and(NIBBLES))
                    .add(IntVector.fromArray(INTS, partial, j))
                    .intoArray(partial, j);
            a.lanewise(LSHR, 4)
                    .and(NIBBLES)
                    .add(b.lanewise(LSHR, 4).and(NIBBLES))
                    .add(c.lanewise(LSHR, 4).and(NIBBLES))
                    .add(d.lanewise(LSHR, 4).and(NIBBLES))
                    .add(IntVector.fromArray(INTS, partial, length + j))
                    .intoArray(partial, length + j);
        }
    }

    private static void addRow(int[] rows, int start, int[] partial) {
        int length = partial.length / 2;
        for (int j = 0; j < length; j += LANES) {
            IntVector a = IntVector.fromArray(INTS, rows, start + j);
            a.and(NIBBLES).add(IntVector.fromArray(INTS, partial, j)).intoArray(partial, j);
            a.lanewise(LSHR, 4)
                    .and(NIBBLES)
                    .add(IntVector.fromArray(INTS, partial, length + j))
                    .intoArray(partial, length + j);
        }
    }

    /** Adds 16 times each byte of some partial sums to every other stretch of the scores, and clears them. */
    private static void moveBytes(int[] partial, int from, int length, int[] sums, int at) {
        for (int j = 0; j < length; j += LANES) {
            IntVector bytes = IntVector.fromArray(INTS, partial, from + j);
            IntVector.zero(INTS).intoArray(partial, from + j);
            int first = at + j;
            int second = first + 2 * length;
            int third = second + 2 * length;
            int fourth = third + 2 * length;
            bytes.lanewise(LSHL, 4)
                    .and(0xff0)
                    .add(IntVector.fromArray(INTS, sums, first))
                    .intoArray(sums, first);
            bytes.lanewise(LSHR, 4)
                    .and(0xff0)
                    .add(IntVector.fromArray(INTS, sums, second))
                    .intoArray(sums, second);
            bytes.lanewise(LSHR, 12)
                    .and(0xff0)
                    .add(IntVector.fromArray(INTS, sums, third))
                    .intoArray(sums, third);
            bytes.lanewise(LSHR, 20)
                    .and(0xff0)
                    .add(IntVector.fromArray(INTS, sums, fourth))
                    .intoArray(sums, fourth);
        }
    }

    /**
     * Joins short runs before adding them. The copies are listed first and made in a loop that predicts well, so that
     * their cache misses overlap.
     */
    private static void addRuns(int[] postings, Hits hits, int tile, int[] copies, int[] gathered, int[] sums, int at) {
        int count = 0;
        int listed = 0;
        for (int i = tile == 0 ? 0 : hits.runEnds()[tile - 1], end = hits.runEnds()[tile]; i < end; i++) {
            int start = (int) (hits.runs()[i] >>> 32);
            int length = (int) hits.runs()[i];
            for (int copied = 0; copied < length; copied += LANES) {
                copies[listed++] = start + copied;
                copies[listed++] = count + copied;
            }
            count += length;
            if (count >= GATHERED || i == end - 1) {
                gather(postings, copies, listed, gathered);
                scatter(gathered, count, sums, at);
                count = 0;
                listed = 0;
            }
        }
    }

    private static void gather(int[] postings, int[] copies, int listed, int[] gathered) {
        for (int i = 0; i < listed; i += 2) {
            IntVector.fromArray(INTS, postings, copies[i]).intoArray(gathered, copies[i + 1]);
        }
    }

    private static void scatter(int[] postings, int count, int[] sums, int at) {
        for (int p = 0; p < count; p++) {
            sums[at + (postings[p] >>> 8)] += postings[p] & 0xff;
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
            int[] before = bias;
            int k = window == 0 ? 0 : tileEnds[window - 1];
            for (; k + 4 <= tileEnds[window]; k += 4, before = scores) {
                addFour(before, sums, tiles, k, scores);
            }
            for (; k < tileEnds[window]; k++, before = scores) {
                add(before, sums, tiles[k], scores);
            }
            written = appendNear(before, width, max(before, width), margin, near, written);
            nearEnds[window] = written;
        }
    }

    private static void addFour(int[] before, int[] sums, int[] tiles, int k, int[] scores) {
        int first = tiles[k];
        int second = tiles[k + 1];
        int third = tiles[k + 2];
        int fourth = tiles[k + 3];
        for (int m = 0; m < scores.length; m += LANES) {
            IntVector.fromArray(INTS, before, m)
                    .add(IntVector.fromArray(INTS, sums, first + m))
                    .add(IntVector.fromArray(INTS, sums, second + m))
                    .add(IntVector.fromArray(INTS, sums, third + m))
                    .add(IntVector.fromArray(INTS, sums, fourth + m))
                    .intoArray(scores, m);
        }
    }

    private static void add(int[] before, int[] sums, int from, int[] scores) {
        for (int m = 0; m < scores.length; m += LANES) {
            IntVector.fromArray(INTS, before, m)
                    .add(IntVector.fromArray(INTS, sums, from + m))
                    .intoArray(scores, m);
        }
    }

    private static int max(int[] scores, int width) {
        IntVector best = IntVector.broadcast(INTS, Integer.MIN_VALUE);
        for (int m = 0; m < width; m += LANES) {
            best = best.max(IntVector.fromArray(INTS, scores, m));
        }
        return best.reduceLanes(MAX);
    }

    private static int appendNear(int[] scores, int width, int best, int margin, int[] near, int written) {
        for (int m = 0; m < width; m += LANES) {
            if (IntVector.fromArray(INTS, scores, m).compare(GE, best - margin).anyTrue()) {
                written = ScalarHistogram.appendNear(scores, m, m + LANES, best, margin, near, written);
            }
        }
        return written;
    }
}
