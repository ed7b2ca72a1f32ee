package dev.fovea.histogram.internal;

import dev.fovea.histogram.Histogram;
import java.util.Arrays;

/** A hash table from cells to numbers, in which an absent cell has 0. Each cell lies beside its value in memory. */
final class CellMap {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final int MAX_SLOTS = 1 << 29;
    private static final int DIGIT_BITS = 10;

    /** Pairs of a cell's complement, which is never 0, and its value. */
    private long[] slots;

    private int shift;
    private int size;

    CellMap(int expected) {
        allocate(Long.highestOneBit(Math.max(expected, 8) * 2L - 1) * 2);
    }

    private void allocate(long capacity) {
        if (capacity > MAX_SLOTS) {
            throw new IllegalArgumentException("too many different cells are hit: use fewer bins or axes");
        }
        slots = new long[2 * (int) capacity];
        shift = Long.numberOfLeadingZeros(capacity) + 1;
    }

    private int home(long cell) {
        return 2 * (int) ((cell * GOLDEN) >>> shift);
    }

    private int find(long cell) {
        int at = home(cell);
        while (slots[at] != ~cell && slots[at] != 0) {
            at = (at + 2) & (slots.length - 1);
        }
        return at;
    }

    long get(long cell) {
        return slots[find(cell) + 1];
    }

    /** Looks up many cells. A first pass without branches lets their cache misses overlap. */
    void getAll(long[] cells, int count, long[] values, int at) {
        for (int i = 0; i < count; i++) {
            values[at + i] = slots[home(cells[i])];
        }
        for (int i = 0; i < count; i++) {
            values[at + i] = values[at + i] == 0 ? 0 : get(cells[i]);
        }
    }

    /** Adds to a cell's value, and returns what it was before. */
    long add(long cell, long amount) {
        int at = find(cell);
        long before = slots[at + 1];
        slots[at + 1] = before + amount;
        if (slots[at] == 0) {
            slots[at] = ~cell;
            if (++size > slots.length / 4) {
                grow();
            }
        }
        return before;
    }

    private void grow() {
        long[] old = slots;
        allocate(old.length);
        for (int i = 0; i < old.length; i += 2) {
            if (old[i] != 0) {
                int at = find(~old[i]);
                slots[at] = old[i];
                slots[at + 1] = old[i + 1];
            }
        }
    }

    /** Returns the cells, with their values as counts. */
    Histogram toHistogram() {
        long[] cells = new long[size + 1];
        for (int i = 0, found = 0; i < slots.length; i += 2) {
            cells[found] = ~slots[i];
            found += (int) (slots[i] >>> 63);
        }
        cells = sorted(Arrays.copyOf(cells, size));
        int[] counts = new int[size];
        for (int i = 0; i < size; i++) {
            counts[i] = (int) get(cells[i]);
        }
        return Histogram.of(cells, counts);
    }

    /** A radix sort, which is several times quicker than a comparison sort on a few thousand short keys. */
    private static long[] sorted(long[] cells) {
        long used = 0;
        for (long cell : cells) {
            used |= cell;
        }
        long[] from = cells;
        long[] to = new long[cells.length];
        int[] starts = new int[1 << DIGIT_BITS];
        for (int bit = 0; bit < Long.SIZE && used >>> bit != 0; bit += DIGIT_BITS) {
            sortByDigit(from, to, bit, starts);
            long[] swap = from;
            from = to;
            to = swap;
        }
        return from;
    }

    private static void sortByDigit(long[] from, long[] to, int bit, int[] starts) {
        int digits = starts.length - 1;
        Arrays.fill(starts, 0);
        for (long cell : from) {
            starts[(int) (cell >>> bit) & digits]++;
        }
        for (int digit = 0, start = 0; digit <= digits; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (long cell : from) {
            to[starts[(int) (cell >>> bit) & digits]++] = cell;
        }
    }
}
