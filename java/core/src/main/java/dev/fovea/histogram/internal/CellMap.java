package dev.fovea.histogram.internal;

import dev.fovea.histogram.Histogram;
import java.util.Arrays;

/** A hash table from cells to numbers, in which an absent cell has 0. Each cell lies beside its value in memory. */
final class CellMap {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final int MAX_SLOTS = 1 << 29;
    private static final int DIGIT_BITS = 10;

    /** Pairs of a cell's complement, which is negative, and its value. */
    private long[] slots;

    /** The cells in the order of their arrival. */
    private long[] arrivals = {};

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
        arrivals = Arrays.copyOf(arrivals, (int) capacity / 2 + 1);
        shift = Long.numberOfLeadingZeros(capacity) + 1;
    }

    private int home(long cell) {
        return 2 * (int) ((cell * GOLDEN) >>> shift);
    }

    private int find(long cell) {
        int at = home(cell);
        // One test for both outcomes, which predicts far better than two: an empty slot gives a negative, a match 0.
        while ((slots[at] ^ ~cell) > 0) {
            at = (at + 2) & (slots.length - 1);
        }
        return at;
    }

    long get(long cell) {
        return slots[find(cell) + 1];
    }

    /** Adds to a cell's value, and returns what it was before. */
    long add(long cell, long amount) {
        int at = find(cell);
        long before = slots[at + 1];
        slots[at + 1] = before + amount;
        arrivals[size] = cell;
        size += (int) (~slots[at] >>> 63);
        slots[at] = ~cell;
        if (size > slots.length / 4) {
            grow();
        }
        return before;
    }

    /** Adds 1 for each of some cells. */
    void count(long[] cells, int count) {
        for (int done = 0; done < count; ) {
            // As many as cannot overfill the table, so that the loop need not look at its size.
            int end = Math.min(count, done + arrivals.length - size);
            int arrived = size;
            for (; done < end; done++) {
                long cell = cells[done];
                int at = find(cell);
                arrivals[arrived] = cell;
                arrived += (int) (~slots[at] >>> 63);
                slots[at] = ~cell;
                slots[at + 1]++;
            }
            size = arrived;
            if (size > slots.length / 4) {
                grow();
            }
        }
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

    /** Returns the cells, with their values as counts, and empties the map. */
    Histogram drain() {
        long[] cells = sorted();
        int[] counts = new int[size];
        for (int i = 0; i < size; i++) {
            counts[i] = (int) get(cells[i]);
        }
        Arrays.fill(slots, 0);
        size = 0;
        return Histogram.of(cells, counts);
    }

    /** A radix sort, which is several times quicker than a comparison sort on a few thousand short keys. */
    private long[] sorted() {
        long used = 0;
        for (int i = 0; i < size; i++) {
            used |= arrivals[i];
        }
        long[] result = new long[size];
        int[] starts = new int[1 << DIGIT_BITS];
        boolean inResult = false;
        for (int bit = 0; bit < Long.SIZE && used >>> bit != 0; bit += DIGIT_BITS, inResult = !inResult) {
            sortByDigit(inResult ? result : arrivals, inResult ? arrivals : result, bit, starts);
        }
        if (!inResult) {
            System.arraycopy(arrivals, 0, result, 0, size);
        }
        return result;
    }

    private void sortByDigit(long[] from, long[] to, int bit, int[] starts) {
        int digits = starts.length - 1;
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) {
            starts[(int) (from[i] >>> bit) & digits]++;
        }
        for (int digit = 0, start = 0; digit <= digits; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int i = 0; i < size; i++) {
            long cell = from[i];
            to[starts[(int) (cell >>> bit) & digits]++] = cell;
        }
    }
}
