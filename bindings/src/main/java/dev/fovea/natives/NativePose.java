package dev.fovea.natives;

import static dev.fovea.natives.Call.Use.IN;
import static dev.fovea.natives.Call.Use.IN_OUT;
import static dev.fovea.natives.Call.Use.OUT;
import static dev.fovea.natives.Call.Use.SCRATCH;
import static dev.fovea.natives.Call.require;

import dev.fovea.kernel.Resident;
import dev.fovea.kernel.scalar.ScalarPose;
import dev.fovea.natives.generated.fovea_kernels;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** The wavelet model's kernels in C. */
final class NativePose extends ScalarPose {
    private static final int NARROWEST = 16;

    private final MemorySegment table;

    /** Linking takes milliseconds, which only those who use the wavelet model should pay. */
    private static final class Linked {
        static final MethodHandle HAAR = Call.link(fovea_kernels.haar.descriptor());
        static final MethodHandle SCREEN = Call.link(fovea_kernels.screen.descriptor());
        static final MethodHandle SCORE = Call.link(fovea_kernels.score_pose.descriptor());
    }

    NativePose(MemorySegment table) {
        this.table = table;
    }

    @Override
    public void haar(
            float[] grey,
            int offset,
            int stride,
            int half,
            int columns,
            int rows,
            float meanFloor,
            float detailFloor,
            int[] out,
            int outOffset,
            int outStride) {
        if (columns < NARROWEST || rows < 1) {
            super.haar(grey, offset, stride, half, columns, rows, meanFloor, detailFloor, out, outOffset, outStride);
            return;
        }
        require(
                (half == 1 || half == 2) && stride >= 0 && outStride >= 0,
                "cells of 2 or 4 pixels, in rows that go down");
        long more = 2L * half - 1;
        try (Call call = Call.begin()) {
            Linked.HAAR.invokeExact(
                    fovea_kernels.haar(table),
                    call.pass(IN, grey, offset, (rows - 1 + more) * stride + columns + more),
                    stride,
                    half,
                    columns,
                    rows,
                    meanFloor,
                    detailFloor,
                    call.pass(IN_OUT, out, outOffset, (rows - 1L) * outStride + columns),
                    outStride);
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void screen(
            byte[] maps, int positions, int[] offsets, int from, int templates, int terms, byte[] best, byte[] which) {
        require(
                positions >= 0 && positions % POSITION_ALIGNMENT == 0 && templates > 0 && terms > 0,
                "whole vectors of positions");
        int count = Math.multiplyExact(templates, terms);
        int furthest = 0;
        int signs = 0;
        for (int i = from; i < from + count; i++) {
            furthest = Math.max(furthest, offsets[i]);
            signs |= offsets[i];
        }
        require(signs >= 0, "offsets that are not negative");
        try (Call call = Call.begin()) {
            Linked.SCREEN.invokeExact(
                    fovea_kernels.screen(table),
                    call.pass(IN, maps, 0, (long) furthest + positions),
                    positions,
                    call.pass(IN, offsets, from, count),
                    templates,
                    terms,
                    call.pass(OUT, best, 0, positions),
                    call.pass(OUT, which, 0, positions));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void score(
            int[] words,
            float[] background,
            int cells,
            Resident<float[]> views,
            int stride,
            int[] blend,
            float[] weights,
            int terms,
            boolean fitLight,
            float[] scratch,
            float[] results) {
        require(cells >= 0 && cells <= stride && cells % CELL_ALIGNMENT == 0 && terms > 0, "whole vectors of cells");
        for (int term = 0; term < terms; term++) {
            require(
                    blend[term] >= 0 && (blend[term] + 1L) * stride <= views.array().length / PLANES,
                    "views that exist");
        }
        boolean byCell = results.length > SUMS;
        try (Call call = Call.begin()) {
            Linked.SCORE.invokeExact(
                    fovea_kernels.score_pose(table),
                    call.pass(IN, words, 0, cells),
                    call.pass(IN, background, 0, cells),
                    cells,
                    call.resident(views, MemorySegment.ofArray(views.array())),
                    stride,
                    call.pass(IN, blend, 0, terms),
                    call.pass(IN, weights, 0, terms),
                    terms,
                    fitLight ? 1 : 0,
                    call.pass(SCRATCH, scratch, 0, (PLANES + 2L) * stride),
                    byCell ? 1 : 0,
                    call.pass(OUT, results, 0, byCell ? SUMS + 2L * cells : SUMS));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }
}
