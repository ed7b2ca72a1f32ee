package dev.fovea.natives;

import static dev.fovea.natives.Call.Use.IN;
import static dev.fovea.natives.Call.Use.IN_OUT;
import static dev.fovea.natives.Call.Use.OUT;
import static dev.fovea.natives.Call.Use.SCRATCH;
import static dev.fovea.natives.Call.require;

import dev.fovea.kernel.Resident;
import dev.fovea.kernel.scalar.ScalarHistogram;
import dev.fovea.natives.generated.fovea_kernels;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;

/** The kernels of histograms and hashing in C. */
final class NativeHistogram extends ScalarHistogram {
    /** C takes whole vectors of the widest kind. */
    private static final int LANES = 16;

    private static final MethodHandle QUANTIZE = Call.link(fovea_kernels.quantize.descriptor());
    private static final MethodHandle INTERSECTION = Call.link(fovea_kernels.intersection.descriptor());
    private static final MethodHandle CHI_SQUARE = Call.link(fovea_kernels.chi_square.descriptor());
    private static final MethodHandle SUM_WEIGHTS = Call.link(fovea_kernels.sum_weights.descriptor());
    private static final MethodHandle NEAR_BEST = Call.link(fovea_kernels.near_best.descriptor());

    private final MemorySegment table;

    NativeHistogram(MemorySegment table) {
        this.table = table;
    }

    @Override
    public void quantize(float[] values, int from, int count, Bins bins, int[] cells, int at) {
        int whole = count & -LANES;
        try (Call call = Call.begin()) {
            QUANTIZE.invokeExact(
                    fovea_kernels.quantize(table),
                    call.pass(IN, values, from, whole),
                    whole,
                    bins.count(),
                    bins.scale(),
                    bins.shift(),
                    bins.companded() ? 1 : 0,
                    call.pass(IN_OUT, cells, at, whole));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
        super.quantize(values, from + whole, count - whole, bins, cells, at + whole);
    }

    private static int commonLength(Resident<float[]> a, Resident<float[]> b) {
        require(a.array().length == b.array().length, "arrays of one length");
        return a.array().length;
    }

    @Override
    public float intersection(Resident<float[]> a, Resident<float[]> b) {
        try (Call call = Call.begin()) {
            return (float) INTERSECTION.invokeExact(
                    fovea_kernels.intersection(table),
                    call.resident(a, MemorySegment.ofArray(a.array())),
                    call.resident(b, MemorySegment.ofArray(b.array())),
                    commonLength(a, b));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public float chiSquare(Resident<float[]> q, Resident<float[]> v, float queryWeight, float prior) {
        try (Call call = Call.begin()) {
            return (float) CHI_SQUARE.invokeExact(
                    fovea_kernels.chi_square(table),
                    call.resident(q, MemorySegment.ofArray(q.array())),
                    call.resident(v, MemorySegment.ofArray(v.array())),
                    commonLength(q, v),
                    queryWeight,
                    prior);
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    /** Checks that the ends of some lists never fall, and returns the last. */
    private static int total(int[] ends, int lists) {
        int total = 0;
        for (int list = 0; list < lists; list++) {
            require(ends[list] >= total, "lists that follow each other");
            total = ends[list];
        }
        return total;
    }

    /** Checks that stretches of one length, which start at some indices, lie in an array. */
    private static void requireInside(int[] starts, int count, int length, int[] array) {
        int last = array.length - length;
        int signs = count > 0 ? last : 0;
        for (int i = 0; i < count; i++) {
            signs |= starts[i] | (last - starts[i]);
        }
        require(signs >= 0, "rows that exist");
    }

    private static void requireInside(long[] runs, int count, int[] postings) {
        long signs = 0;
        for (int i = 0; i < count; i++) {
            signs |= postings.length - (runs[i] >>> 32) - (runs[i] & 0xffff_ffffL);
        }
        require(signs >= 0, "runs that exist");
    }

    @Override
    public void sumWeights(Weights weights, Hits hits, int tiles, int[] sums, int at) {
        // The weights have checked their own models and the length of their rows.
        int rows = total(hits.rowEnds(), tiles);
        int runs = total(hits.runEnds(), tiles);
        requireInside(hits.rows(), rows, weights.rowLength(), weights.rows().array());
        requireInside(hits.runs(), runs, weights.postings().array());
        try (Call call = Call.begin()) {
            SUM_WEIGHTS.invokeExact(
                    fovea_kernels.sum_weights(table),
                    call.resident(
                            weights.rows(), MemorySegment.ofArray(weights.rows().array())),
                    weights.rowLength(),
                    call.resident(
                            weights.postings(),
                            MemorySegment.ofArray(weights.postings().array())),
                    call.pass(IN, hits.rows(), 0, rows),
                    call.pass(IN, hits.rowEnds(), 0, tiles),
                    call.pass(IN, hits.runs(), 0, runs),
                    call.pass(IN, hits.runEnds(), 0, tiles),
                    tiles,
                    call.pass(OUT, sums, at, (long) tiles * weights.width()));
        } catch (Throwable e) {
            throw Call.unchecked(e);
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
        int listed = total(tileEnds, windows);
        require(width > 0 && width % (8 * LANES) == 0 && windows > 0, "windows and whole groups of models");
        requireInside(tiles, listed, width, sums);
        try (Call call = Call.begin()) {
            MemorySegment found = call.pass(SCRATCH, near, 0, 2L * width * windows);
            MemorySegment ends = call.pass(OUT, nearEnds, 0, windows);
            NEAR_BEST.invokeExact(
                    fovea_kernels.near_best(table),
                    call.pass(IN, sums, 0, sums.length),
                    call.pass(IN, tiles, 0, listed),
                    call.pass(IN, tileEnds, 0, windows),
                    windows,
                    call.pass(IN, bias, 0, bias.length),
                    width,
                    margin,
                    call.pass(SCRATCH, scores, 0, width),
                    found,
                    ends);
            if (!Call.IN_PLACE) {
                // Only a sliver of the room is ever used.
                int written = ends.getAtIndex(ValueLayout.JAVA_INT, windows - 1L);
                MemorySegment.copy(found, ValueLayout.JAVA_INT, 0, near, 0, written);
            }
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }
}
