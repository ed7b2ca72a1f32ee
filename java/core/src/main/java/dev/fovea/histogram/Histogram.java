package dev.fovea.histogram;

import java.util.Arrays;

/**
 * A sparse histogram: the cells that were hit, in ascending order, and how often. Immutable. Only histograms of one
 * {@link Descriptor} can be compared meaningfully.
 */
public final class Histogram {
    private final long[] cells;
    private final int[] counts;
    private final long total;

    private Histogram(long[] cells, int[] counts) {
        if (cells.length != counts.length) {
            throw new IllegalArgumentException(cells.length + " cells cannot have " + counts.length + " counts");
        }
        long sum = 0;
        long previous = -1;
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] <= previous || counts[i] < 1) {
                throw new IllegalArgumentException("cells must ascend from 0 or more, and counts must be positive");
            }
            previous = cells[i];
            sum += counts[i];
        }
        this.cells = cells;
        this.counts = counts;
        this.total = sum;
    }

    /** Returns a histogram with a copy of some ascending cells and their positive counts. */
    public static Histogram of(long[] cells, int[] counts) {
        return new Histogram(cells.clone(), counts.clone());
    }

    /** Returns the number of cells that are not empty. */
    public int size() {
        return cells.length;
    }

    /** Returns one of the cells that are not empty, by its place among them. */
    public long cell(int index) {
        return cells[index];
    }

    /** Returns the count of {@link #cell cell(index)}. */
    public int count(int index) {
        return counts[index];
    }

    /** Returns the number of samples. */
    public long total() {
        return total;
    }

    /** Returns the share of the samples that fell into a cell. */
    public double share(long cell) {
        int index = Arrays.binarySearch(cells, cell);
        return index < 0 ? 0 : (double) counts[index] / total;
    }

    /** Compares this histogram, as the query, with a model. To compare with many, use a {@link HistogramIndex}. */
    public double compare(Histogram model, Measure measure) {
        double sum = 0;
        for (int i = 0, j = 0; i < size() || j < model.size(); ) {
            int order = i == size() ? 1 : j == model.size() ? -1 : Long.compare(cells[i], model.cells[j]);
            double q = order <= 0 ? (double) counts[i++] / total : 0;
            double v = order >= 0 ? (double) model.counts[j++] / model.total : 0;
            sum += measure.term(q, v);
        }
        return sum;
    }

    /** Returns this histogram with every cell stored, given the number of {@link Descriptor#cells cells}. */
    public DenseHistogram toDense(long cellCount) {
        if (cellCount < 1 || cellCount > DenseHistogram.MAX_CELLS || (size() > 0 && cells[size() - 1] >= cellCount)) {
            throw new IllegalArgumentException("this histogram does not fit a dense one of " + cellCount + " cells");
        }
        float[] dense = new float[(int) cellCount];
        for (int i = 0; i < cells.length; i++) {
            dense[(int) cells[i]] = counts[i];
        }
        return DenseHistogram.of(dense);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Histogram that
                && Arrays.equals(cells, that.cells)
                && Arrays.equals(counts, that.counts);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(cells) + Arrays.hashCode(counts);
    }

    @Override
    public String toString() {
        return total + " samples in " + size() + " cells";
    }
}
