package dev.fovea.detect;

import static dev.fovea.kernel.DetectKernels.BLOCK;
import static dev.fovea.kernel.DetectKernels.DIMENSIONS;

import dev.fovea.kernel.DetectKernels;
import dev.fovea.kernel.Resident;
import dev.fovea.work.Engine;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Descriptors laid out for the search kernel. Slots left empty are zeros, which are never anything's neighbours. */
record Blocks(Resident<byte[]> bytes) {
    /** The most dot products in one call of the kernel. */
    private static final int PRODUCTS_A_CALL = 1 << 18;

    /** Puts descriptor {@code chosen[i]} in slot i, or none if that is −1. */
    static Blocks of(byte[] descriptors, int[] chosen) {
        byte[] bytes = new byte[Math.multiplyExact(Math.ceilDiv(chosen.length, BLOCK), BLOCK * DIMENSIONS)];
        Arrays.fill(bytes, (byte) DetectKernels.OFFSET);
        for (int slot = 0; slot < chosen.length; slot++) {
            int from = chosen[slot] * DIMENSIONS;
            for (int d = 0, at = DetectKernels.place(slot, 0); from >= 0 && d < DIMENSIONS; d += 2, at += 2 * BLOCK) {
                bytes[at] = (byte) (DetectKernels.OFFSET + descriptors[from + d]);
                bytes[at + 1] = (byte) (DetectKernels.OFFSET + descriptors[from + d + 1]);
            }
        }
        return new Blocks(new Resident<>(bytes));
    }

    /** Returns {@code wanted} numbers spread evenly below {@code count}. */
    static int[] spread(int wanted, int count) {
        return IntStream.range(0, wanted)
                .map(i -> (int) ((long) i * count / wanted))
                .toArray();
    }

    /** Returns a copy of some descriptors. */
    static byte[] select(byte[] descriptors, int[] picks) {
        byte[] copy = new byte[Math.max(1, picks.length) * DIMENSIONS];
        for (int i = 0; i < picks.length; i++) {
            System.arraycopy(descriptors, picks[i] * DIMENSIONS, copy, i * DIMENSIONS, DIMENSIONS);
        }
        return copy;
    }

    /** Returns the dot product in an entry of a search's result, which is 0 if the entry is empty. */
    static int product(long entry) {
        return (int) (entry >> 32);
    }

    static int slot(long entry) {
        return (int) entry;
    }

    /** Writes out the descriptor in a slot. */
    void copy(int slot, byte[] out, int to) {
        for (int d = 0; d < DIMENSIONS; d++) {
            out[to + d] = (byte) (bytes.array()[DetectKernels.place(slot, d)] - DetectKernels.OFFSET);
        }
    }

    int count() {
        return bytes.array().length / (BLOCK * DIMENSIONS);
    }

    /** Returns each query's {@code keep} nearest descriptors among all of these. */
    long[] nearest(byte[] queries, int count, int keep, Engine engine) {
        long[] best = new long[count * keep];
        int[] which = IntStream.range(0, count).toArray();
        int batch = Math.max(1, PRODUCTS_A_CALL / Math.max(1, count() * BLOCK));
        engine.forEach(
                Math.ceilDiv(count, batch),
                i -> engine.kernels()
                        .detect()
                        .nearest(
                                bytes,
                                0,
                                count(),
                                queries,
                                which,
                                i * batch,
                                Math.min(count, (i + 1) * batch),
                                keep,
                                best));
        return best;
    }
}
