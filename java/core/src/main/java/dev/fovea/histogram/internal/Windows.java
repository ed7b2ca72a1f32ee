package dev.fovea.histogram.internal;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Hashing's overlapping regions along one axis, measured in samples. The axis is cut into tiles wherever a window
 * starts or ends, so that each sample is scored once however many windows hold it.
 */
final class Windows {
    private final int size;
    private final int[] starts;
    private final int[] cuts;
    private final int[] firstTiles;
    private final int[] endTiles;

    /** Spaces windows evenly, with one more at the far end if samples would be left over. */
    Windows(int samples, int wantedSize, int stride) {
        size = Math.min(wantedSize, samples);
        starts = new int[Math.ceilDiv(samples - size, stride) + 1];
        BitSet edges = new BitSet(samples + 1);
        for (int window = 0; window < starts.length; window++) {
            starts[window] = (int) Math.min((long) window * stride, samples - size);
            edges.set(starts[window]);
            edges.set(starts[window] + size);
        }
        cuts = edges.stream().toArray();
        firstTiles = new int[starts.length];
        endTiles = new int[starts.length];
        for (int window = 0; window < starts.length; window++) {
            firstTiles[window] = Arrays.binarySearch(cuts, starts[window]);
            endTiles[window] = Arrays.binarySearch(cuts, starts[window] + size);
        }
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
        return firstTiles[window];
    }

    int endTile(int window) {
        return endTiles[window];
    }

    int mostTilesInWindow() {
        int most = 0;
        for (int window = 0; window < starts.length; window++) {
            most = Math.max(most, endTiles[window] - firstTiles[window]);
        }
        return most;
    }
}
