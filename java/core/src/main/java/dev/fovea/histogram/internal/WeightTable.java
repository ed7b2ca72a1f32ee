package dev.fovea.histogram.internal;

import dev.fovea.kernel.HistogramKernels;
import dev.fovea.kernel.HistogramKernels.Weights;
import dev.fovea.kernel.Resident;
import java.util.ArrayList;
import java.util.List;

/**
 * The evidence ln(1 + p/ε) of each cell for each model, rounded to a byte. A cell that many models have gets a dense
 * row, which is added a vector at a time; the others keep their postings. Reading rows is bound by memory, so they keep
 * four bits a weight, whose rounding is no more than the sampling noise of a typical count.
 */
final class WeightTable {
    /** A dense row is the quicker once it has one model in this many. */
    private static final int DENSE_RATIO = 24;

    /** The ratio is lowered until the dense rows take no more than this many bytes for each posting of the model. */
    private static final int BYTES_PER_POSTING = 12;

    private static final long MAX_DENSE_BYTES = 1L << 30;
    private static final int MAX_MODELS = 1 << 24;

    final Weights weights;

    /** The weight of one unit of the natural logarithm. */
    final double perNat;

    /** For each table. */
    final List<Entries> entries = new ArrayList<>();

    private final int rowLength;

    /**
     * Where the weights of a table's cells are.
     *
     * @param byPlace the complement of a dense row's start, which is negative; a run of postings, which is positive; or
     *     0 for a cell that no model has
     */
    record Entries(CellRanks ranks, long[] byPlace) {
        void find(long[] cells, int count, int[] scratch, long[] out) {
            ranks.find(cells, count, scratch);
            for (int i = 0; i < count; i++) {
                out[i] = byPlace[scratch[i]];
            }
        }
    }

    WeightTable(List<Matcher> tables) {
        int models = tables.getFirst().postings().modelCount();
        if (models > MAX_MODELS) {
            throw new IllegalArgumentException("hashing takes at most " + MAX_MODELS + " histograms, not " + models);
        }
        rowLength = Math.max(1, Math.ceilDiv(models, 128)) * 16;
        perNat = 240 / Math.log1p(1 / tables.getFirst().prior());
        int denseFrom = Math.max(2, 8 * rowLength / DENSE_RATIO);
        long budget = Math.min(MAX_DENSE_BYTES, BYTES_PER_POSTING * postingsBelow(tables, Integer.MAX_VALUE));
        while (rowsFrom(tables, denseFrom) * Integer.BYTES * rowLength > budget) {
            denseFrom += 1 + denseFrom / 4;
        }
        int[] rows = new int[(int) rowsFrom(tables, denseFrom) * rowLength];
        int[] runs = new int[Math.toIntExact(postingsBelow(tables, denseFrom) + HistogramKernels.SLACK)];
        fill(tables, denseFrom, rows, runs);
        weights = new Weights(rowLength, new Resident<>(rows), new Resident<>(runs));
    }

    private static long rowsFrom(List<Matcher> tables, int length) {
        return tables.stream()
                .flatMapToInt(table -> table.postings().rowLengths())
                .filter(postings -> postings >= length)
                .count();
    }

    private static long postingsBelow(List<Matcher> tables, int length) {
        return tables.stream()
                .flatMapToInt(table -> table.postings().rowLengths())
                .filter(postings -> postings < length)
                .asLongStream()
                .sum();
    }

    private void fill(List<Matcher> tables, int denseFrom, int[] rows, int[] runs) {
        int nextRow = 0;
        int nextRun = 0;
        for (Matcher table : tables) {
            Postings postings = table.postings();
            long[] byPlace = new long[postings.cells.length + 1];
            for (int row = 0; row < postings.cells.length; row++) {
                int from = postings.starts[row];
                int length = postings.starts[row + 1] - from;
                if (length >= denseFrom) {
                    byPlace[row + 1] = ~(long) nextRow;
                    fillRow(table, from, from + length, rows, nextRow);
                    nextRow += rowLength;
                } else {
                    byPlace[row + 1] = (long) nextRun << 32 | length;
                    for (int p = from; p < from + length; p++) {
                        runs[nextRun++] = postings.models[p] << 8 | (int) (table.logWeight(p) * perNat + 0.5);
                    }
                }
            }
            entries.add(new Entries(new CellRanks(postings.cells), byPlace));
        }
    }

    private void fillRow(Matcher table, int from, int to, int[] rows, int at) {
        for (int p = from; p < to; p++) {
            int model = table.postings().models[p];
            rows[at + model % rowLength] |= (int) (table.logWeight(p) * perNat / 16 + 0.5) << (4 * (model / rowLength));
        }
    }

    /** Returns the number of scores that the kernels keep, which is the number of models or a little more. */
    int width() {
        return weights.width();
    }
}
