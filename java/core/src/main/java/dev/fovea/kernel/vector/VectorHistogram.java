package dev.fovea.kernel.vector;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.S2I;

import dev.fovea.kernel.HistogramKernels;
import dev.fovea.kernel.Resident;
import dev.fovea.kernel.scalar.ScalarHistogram;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

final class VectorHistogram implements HistogramKernels {
    private static final VectorSpecies<Float> FLOATS = Lanes.FLOATS;
    private static final VectorSpecies<Integer> INTS = Lanes.INTS;
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_128.withShape(Lanes.SHAPE);
    private static final int LANES = Lanes.COUNT;
    private static final int ZERO_BITS = Float.floatToRawIntBits(ROUNDER);

    /** This many bytes add up within an unsigned short. */
    private static final int ROWS_PER_SUM = 256;

    /** Float sums are moved into a double this often, so that long arrays lose no precision. */
    private static final int BLOCK = 4096;

    private static final ScalarHistogram SCALAR = new ScalarHistogram();

    @Override
    public void quantize(float[] values, int from, int count, Bins bins, int[] cells, int at) {
        int whole = FLOATS.loopBound(count);
        for (int done = 0; done < whole; done += BLOCK) {
            int length = Math.min(BLOCK, whole - done);
            if (bins.companded()) {
                quantizeRoots(values, from + done, length, bins, cells, at + done);
            } else {
                quantizeLinear(values, from + done, length, bins, cells, at + done);
            }
        }
        SCALAR.quantize(values, from + whole, count - whole, bins, cells, at + whole);
    }

    private static void quantizeLinear(float[] values, int from, int count, Bins bins, int[] cells, int at) {
        for (int i = 0; i < count; i += LANES) {
            appendBin(FloatVector.fromArray(FLOATS, values, from + i), bins, cells, at + i);
        }
    }

    private static void quantizeRoots(float[] values, int from, int count, Bins bins, int[] cells, int at) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector x = FloatVector.fromArray(FLOATS, values, from + i);
            IntVector sign = x.reinterpretAsInts().and(Integer.MIN_VALUE);
            appendBin(x.abs().sqrt().reinterpretAsInts().or(sign).reinterpretAsFloats(), bins, cells, at + i);
        }
    }

    private static void appendBin(FloatVector y, Bins bins, int[] cells, int at) {
        IntVector bin = y.mul(bins.scale())
                .add(bins.shift())
                .add(ROUNDER)
                .reinterpretAsInts()
                .max(ZERO_BITS)
                .min(ZERO_BITS + bins.count() - 1)
                .sub(ZERO_BITS);
        IntVector.fromArray(INTS, cells, at).mul(bins.count()).add(bin).intoArray(cells, at);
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
        int half = weights.half();
        for (int tile = 0; tile < tiles; tile++) {
            int to = at + tile * 2 * half;
            Arrays.fill(sums, to, to + 2 * half, 0);
            int end = hits.rowEnds()[tile];
            for (int first = tile == 0 ? 0 : hits.rowEnds()[tile - 1]; first < end; first += ROWS_PER_SUM) {
                int last = Math.min(end, first + ROWS_PER_SUM);
                for (int j = 0; j < half; j += SHORTS.length()) {
                    addColumn(weights.rows().array(), j, hits.rows(), first, last, sums, to + j, half);
                }
            }
            ScalarHistogram.addRuns(weights, hits, tile, sums, to);
        }
    }

    /** Adds whole shorts and high bytes; what the high bytes put into the former is taken out once, at the end. */
    private static void addColumn(
            short[] rows, int column, int[] starts, int first, int last, int[] sums, int at, int half) {
        ShortVector both = ShortVector.zero(SHORTS);
        ShortVector high = both;
        for (int i = first; i < last; i++) {
            ShortVector pairs = ShortVector.fromArray(SHORTS, rows, starts[i] + column);
            both = both.add(pairs);
            high = high.add(pairs.lanewise(LSHR, 8));
        }
        addUnsigned(both.sub(high.lanewise(LSHL, 8)), sums, at);
        addUnsigned(high, sums, at + half);
    }

    private static void addUnsigned(ShortVector values, int[] sums, int at) {
        IntVector lower = (IntVector) values.convertShape(S2I, INTS, 0);
        IntVector upper = (IntVector) values.convertShape(S2I, INTS, 1);
        lower.and(0xffff).add(IntVector.fromArray(INTS, sums, at)).intoArray(sums, at);
        upper.and(0xffff).add(IntVector.fromArray(INTS, sums, at + LANES)).intoArray(sums, at + LANES);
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
            for (int k = window == 0 ? 0 : tileEnds[window - 1]; k < tileEnds[window]; k++) {
                add(before, sums, tiles[k], scores, width);
                before = scores;
            }
            written = appendNear(before, width, max(before, width), margin, near, written);
            nearEnds[window] = written;
        }
    }

    private static void add(int[] before, int[] sums, int from, int[] scores, int width) {
        for (int m = 0; m < width; m += LANES) {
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
