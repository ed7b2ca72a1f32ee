package dev.fovea.histogram.internal;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Hashing's overlapping regions along one axis, measured in samples. The axis is cut into tiles wherever a window
 * starts or ends, so that each sample is scored once however many windows hold it.
 */
final class Windows {
    private final int size;
    private final int[] starts;
    private final int[] cuts;

    /** Spaces windows evenly, with one more at the far end if samples would be left over. */
    Windows(int samples, int wantedSize, int stride) {
        size = Math.min(wantedSize, samples);
        int last = samples - size;
        starts = IntStream.rangeClosed(0, Math.ceilDiv(last, stride))
                .map(i -> (int) Math.min((long) i * stride, last))
                .toArray();
        cuts = IntStream.concat(Arrays.stream(starts), Arrays.stream(starts).map(start -> start + size))
                .sorted()
                .distinct()
                .toArray();
    }

    int count() {
        return starts.length;
    }

    int size() {
        return size;
    }

    int start(int window) {
        return starts[window];
    }

    int tiles() {
        return cuts.length - 1;
    }

    /** Returns the first sample of a tile, which is also the end of the one before. */
    int cut(int tile) {
        return cuts[tile];
    }

    int firstTile(int window) {
        return Arrays.binarySearch(cuts, starts[window]);
    }

    int endTile(int window) {
        return Arrays.binarySearch(cuts, starts[window] + size);
    }

    int mostTilesInWindow() {
        return IntStream.range(0, count())
                .map(window -> endTile(window) - firstTile(window))
                .max()
                .orElseThrow();
    }
}
