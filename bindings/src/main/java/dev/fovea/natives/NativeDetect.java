package dev.fovea.natives;

import static dev.fovea.natives.Call.Use.IN;
import static dev.fovea.natives.Call.Use.IN_OUT;
import static dev.fovea.natives.Call.Use.OUT;
import static dev.fovea.natives.Call.require;

import dev.fovea.kernel.Resident;
import dev.fovea.kernel.SparseMatrix;
import dev.fovea.kernel.scalar.ScalarDetect;
import dev.fovea.natives.generated.fovea_kernels;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** The default detector's kernels in C. */
final class NativeDetect extends ScalarDetect {
    private static final int NARROWEST = 18;

    /** C clamps positions as floats, which hold every whole number up to this. */
    private static final int LONGEST_SIDE = 1 << 24;

    private static final MethodHandle PEAKS = Call.link(fovea_kernels.peaks.descriptor());
    private static final MethodHandle SAMPLE = Call.link(fovea_kernels.sample.descriptor());
    private static final MethodHandle HARMONICS_OF = Call.link(fovea_kernels.harmonics.descriptor());
    private static final MethodHandle MULTIPLY = Call.link(fovea_kernels.multiply.descriptor());
    private static final MethodHandle NEAREST = Call.link(fovea_kernels.nearest.descriptor());
    private static final MethodHandle FIND_EDGES = Call.link(fovea_kernels.find_edges.descriptor());
    private static final MethodHandle NORMAL_EQUATIONS = Call.link(fovea_kernels.normal_equations.descriptor());
    private static final MethodHandle COMPARE_CELLS = Call.link(fovea_kernels.compare_cells.descriptor());

    private final MemorySegment table;

    NativeDetect(MemorySegment table) {
        this.table = table;
    }

    private static long rows(int lanes, long rows) {
        require(lanes > 0 && lanes % LANE_GROUP == 0 && rows > 0 && rows <= Integer.MAX_VALUE, "whole groups of lanes");
        return rows * lanes;
    }

    @Override
    public int peaks(float[] values, int width, int height, float threshold, int[] found) {
        if (width < NARROWEST) {
            return super.peaks(values, width, height, threshold, found);
        }
        long size = (long) width * height;
        try (Call call = Call.begin()) {
            return (int) PEAKS.invokeExact(
                    fovea_kernels.peaks(table),
                    call.pass(IN, values, 0, size),
                    width,
                    height,
                    threshold,
                    call.pass(OUT, found, 0, size / 4));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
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
        require(Math.min(width, height) >= 2 && Math.max(width, height) <= LONGEST_SIDE && columns > 0, "2×2 pixels");
        require(picture.array().length == (long) width * height, "the picture's own size");
        try (Call call = Call.begin()) {
            SAMPLE.invokeExact(
                    fovea_kernels.sample(table),
                    call.resident(picture, MemorySegment.ofArray(picture.array())),
                    width,
                    height,
                    call.pass(IN, frames, 0, rows(lanes, 6)),
                    lanes,
                    columns,
                    rows,
                    call.pass(OUT, out, 0, rows(lanes, 3L * Math.multiplyExact(columns, rows))));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void harmonics(float[] raster, int side, int lanes, float[] out) {
        require(side >= 2, "2×2 samples");
        try (Call call = Call.begin()) {
            HARMONICS_OF.invokeExact(
                    fovea_kernels.harmonics(table),
                    call.pass(IN, raster, 0, rows(lanes, (long) side * side)),
                    side,
                    lanes,
                    call.pass(OUT, out, 0, rows(lanes, (side - 1L) * (side - 1) * HARMONICS)));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void multiply(SparseMatrix matrix, float[] in, int lanes, float[] out) {
        // The matrix builds its own indices, so they are in range.
        try (Call call = Call.begin()) {
            MULTIPLY.invokeExact(
                    fovea_kernels.multiply(table),
                    call.resident(
                            matrix.ends(), MemorySegment.ofArray(matrix.ends().array())),
                    call.resident(
                            matrix.columns(),
                            MemorySegment.ofArray(matrix.columns().array())),
                    call.resident(
                            matrix.weights(),
                            MemorySegment.ofArray(matrix.weights().array())),
                    matrix.height(),
                    call.pass(IN, in, 0, rows(lanes, matrix.width())),
                    lanes,
                    call.pass(OUT, out, 0, rows(lanes, matrix.height())));
        } catch (Throwable e) {
            throw Call.unchecked(e);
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
        require(
                firstBlock >= 0
                        && endBlock >= firstBlock
                        && endBlock <= blocks.array().length / (BLOCK * DIMENSIONS)
                        && keep > 0,
                "blocks that exist");
        int limit = Math.min(queries.length / DIMENSIONS, best.length / keep);
        for (int i = from; i < to; i++) {
            require(which[i] >= 0 && which[i] < limit, "queries that exist");
        }
        if (Call.IN_PLACE) {
            search(blocks, firstBlock, endBlock, queries, which, from, to - from, keep, best);
            return;
        }
        // Only the chosen queries are worth copying, and other threads may be writing the others' results.
        int[] numbers = new int[to - from];
        byte[] chosen = new byte[numbers.length * DIMENSIONS];
        long[] kept = new long[numbers.length * keep];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = i;
            System.arraycopy(queries, which[from + i] * DIMENSIONS, chosen, i * DIMENSIONS, DIMENSIONS);
            System.arraycopy(best, which[from + i] * keep, kept, i * keep, keep);
        }
        search(blocks, firstBlock, endBlock, chosen, numbers, 0, numbers.length, keep, kept);
        for (int i = 0; i < numbers.length; i++) {
            System.arraycopy(kept, i * keep, best, which[from + i] * keep, keep);
        }
    }

    private void search(
            Resident<byte[]> blocks,
            int firstBlock,
            int endBlock,
            byte[] queries,
            int[] which,
            int from,
            int count,
            int keep,
            long[] best) {
        try (Call call = Call.begin()) {
            NEAREST.invokeExact(
                    fovea_kernels.nearest(table),
                    call.resident(blocks, MemorySegment.ofArray(blocks.array())),
                    firstBlock,
                    endBlock,
                    call.pass(IN, queries, 0, queries.length),
                    call.pass(IN, which, from, count),
                    count,
                    keep,
                    call.pass(IN_OUT, best, 0, best.length));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void findEdges(float[] raster, float[] edges, int lanes, float softness, float faint, float[] out) {
        try (Call call = Call.begin()) {
            FIND_EDGES.invokeExact(
                    fovea_kernels.find_edges(table),
                    call.pass(IN, raster, 0, rows(lanes, 3 * PROFILE)),
                    call.pass(IN, edges, 0, rows(lanes, 4)),
                    lanes,
                    softness,
                    faint,
                    call.pass(OUT, out, 0, rows(lanes, 2)));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void normalEquations(float[] terms, float[] targets, int lanes, float[] out) {
        try (Call call = Call.begin()) {
            NORMAL_EQUATIONS.invokeExact(
                    fovea_kernels.normal_equations(table),
                    call.pass(IN, terms, 0, rows(lanes, UNKNOWNS)),
                    call.pass(IN, targets, 0, rows(lanes, 2)),
                    lanes,
                    call.pass(OUT, out, 0, UNKNOWNS * (UNKNOWNS + 1)));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void compareCells(float[] raster, float[] template, int lanes, float[] out) {
        try (Call call = Call.begin()) {
            COMPARE_CELLS.invokeExact(
                    fovea_kernels.compare_cells(table),
                    call.pass(IN, raster, 0, rows(lanes, 3 * CELL_SIDE * CELL_SIDE)),
                    call.pass(IN, template, 0, rows(lanes, 3 * CELL_GRADIENTS)),
                    lanes,
                    call.pass(OUT, out, 0, rows(lanes, 5)));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }
}
