package dev.fovea.histogram.internal;

import dev.fovea.histogram.Axis;
import dev.fovea.histogram.Histogram;
import dev.fovea.image.Mask;
import dev.fovea.image.Plane;
import dev.fovea.kernel.HistogramKernels;
import dev.fovea.kernel.HistogramKernels.Bins;
import dev.fovea.work.Engine;
import dev.fovea.work.Pool;
import java.util.Arrays;
import java.util.List;

/** Turns responses into cell numbers, and counts them. */
public final class Quantizer {
    /** Accepts every sample. */
    public static final Mask.Rule EVERY = (x, y) -> true;

    /** About this many samples are numbered at a time, so that their cells stay in the cache. */
    private static final int BATCH = 4096;

    private static final int USUAL_CELLS = 8192;
    private static final Pool<Tally> TALLIES = new Pool<>(() -> new Tally(BATCH));

    private final List<Bins> bins;
    private final long cells;

    public Quantizer(List<Axis> axes) {
        if (axes.isEmpty()) {
            throw new IllegalArgumentException("a histogram needs at least one axis");
        }
        bins = axes.stream().map(Quantizer::bins).toList();
        try {
            cells = axes.stream().mapToLong(Axis::bins).reduce(1, Math::multiplyExact);
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException(
                    "the cells of these " + axes.size() + " axes need more than 63 bits: use fewer bins or axes", e);
        }
    }

    private static Bins bins(Axis axis) {
        double low = axis.companded() ? root(axis.min()) : axis.min();
        double high = axis.companded() ? root(axis.max()) : axis.max();
        double scale = axis.bins() / (high - low);
        return new Bins(axis.bins(), (float) scale, (float) (-low * scale - 0.5), axis.companded());
    }

    private static double root(double x) {
        return Math.copySign(Math.sqrt(Math.abs(x)), x);
    }

    public long cells() {
        return cells;
    }

    /** Counts the samples of one plane for each axis that a rule accepts. */
    public Histogram count(List<Plane> responses, Mask.Rule accepted, HistogramKernels kernels) {
        int width = responses.getFirst().width();
        int height = responses.getFirst().height();
        int batchRows = Math.clamp(BATCH / width, 1, height);
        Tally tally = width <= BATCH ? TALLIES.take() : new Tally(width);
        long[] batch = tally.cells;
        CellMap counts = tally.counts;
        for (int top = 0; top < height; top += batchRows) {
            Engine.checkInterrupt();
            int rows = Math.min(batchRows, height - top);
            number(responses, top, rows, tally.digits, batch, kernels);
            int kept = accepted.equals(EVERY) ? rows * width : keep(batch, width, top, rows, accepted);
            counts.count(batch, kept);
        }
        Histogram histogram = counts.drain();
        if (width <= BATCH && histogram.size() <= USUAL_CELLS) {
            TALLIES.give(tally);
        }
        return histogram;
    }

    /** Scratch space for counting. Allocating it would take a third of the time of a small picture. */
    private static final class Tally {
        final int[] digits;
        final long[] cells;
        final CellMap counts = new CellMap(USUAL_CELLS);

        Tally(int batch) {
            digits = new int[batch];
            cells = new long[batch];
        }
    }

    private static int keep(long[] batch, int width, int top, int rows, Mask.Rule accepted) {
        int kept = 0;
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < width; x++) {
                batch[kept] = batch[y * width + x];
                kept += accepted.test(x, top + y) ? 1 : 0;
            }
        }
        return kept;
    }

    /**
     * Writes the cells of some rows of samples. The kernel numbers as many axes as fit an int, in the scratch space
     * {@code digits}, and those groups are joined here.
     */
    void number(List<Plane> responses, int top, int rows, int[] digits, long[] out, HistogramKernels kernels) {
        int count = rows * responses.getFirst().width();
        for (int axis = 0; axis < bins.size(); ) {
            boolean first = axis == 0;
            long radix = 1;
            Arrays.fill(digits, 0, count, 0);
            for (; axis < bins.size() && radix * bins.get(axis).count() <= Integer.MAX_VALUE; axis++) {
                radix *= bins.get(axis).count();
                append(responses.get(axis), top, rows, bins.get(axis), digits, kernels);
            }
            join(digits, count, first ? 0 : radix, out);
        }
    }

    private static void append(Plane plane, int top, int rows, Bins bins, int[] digits, HistogramKernels kernels) {
        int width = plane.width();
        if (plane.stride() == width) {
            kernels.quantize(plane.data(), plane.index(0, top), rows * width, bins, digits, 0);
            return;
        }
        for (int y = 0; y < rows; y++) {
            kernels.quantize(plane.data(), plane.index(0, top + y), width, bins, digits, y * width);
        }
    }

    private static void join(int[] digits, int count, long radix, long[] cells) {
        for (int i = 0; i < count; i++) {
            cells[i] = cells[i] * radix + digits[i];
        }
    }
}
