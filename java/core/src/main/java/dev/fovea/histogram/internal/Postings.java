package dev.fovea.histogram.internal;

import dev.fovea.histogram.Histogram;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Many models' histograms, transposed: for each cell that any has, a row of the models that have it and their counts.
 * Cells ascend, and so do the models of a row. Nothing is lost, so this is the only copy that a model keeps.
 */
public final class Postings {
    private static final int MAX_POSTINGS = 400_000_000;

    final long[] cells;

    /** Where each row starts, and where the last one ends. */
    final int[] starts;

    final int[] models;
    final int[] counts;

    /** The share of its model's samples that one count stands for. */
    final double[] units;

    Postings(int modelCount, long[] cells, int[] starts, int[] models, int[] counts) {
        this.cells = cells;
        this.starts = starts;
        this.models = models;
        this.counts = counts;
        long[] totals = new long[modelCount];
        for (int p = 0; p < models.length; p++) {
            totals[models[p]] += counts[p];
        }
        units = Arrays.stream(totals)
                .mapToDouble(total -> total == 0 ? 0 : 1.0 / total)
                .toArray();
    }

    public static Postings of(List<Histogram> histograms) {
        long size = histograms.stream().mapToLong(Histogram::size).sum();
        if (size > MAX_POSTINGS) {
            throw new IllegalArgumentException("the histograms have " + size + " cells between them, and the limit is "
                    + MAX_POSTINGS + ": use fewer views, rotations, scales or bins");
        }
        Histogram rows = modelsPerCell(histograms);
        long[] cells = new long[rows.size()];
        int[] starts = new int[rows.size() + 1];
        CellMap cursors = new CellMap(rows.size());
        for (int row = 0; row < cells.length; row++) {
            cells[row] = rows.cell(row);
            starts[row + 1] = starts[row] + rows.count(row);
            cursors.add(cells[row], starts[row]);
        }
        int[] models = new int[(int) size];
        int[] counts = new int[(int) size];
        int model = 0;
        for (Histogram histogram : histograms) {
            for (int i = 0; i < histogram.size(); i++) {
                int at = (int) cursors.add(histogram.cell(i), 1);
                models[at] = model;
                counts[at] = histogram.count(i);
            }
            model++;
        }
        return new Postings(histograms.size(), cells, starts, models, counts);
    }

    private static Histogram modelsPerCell(List<Histogram> histograms) {
        CellMap lengths = new CellMap(0);
        for (Histogram histogram : histograms) {
            for (int i = 0; i < histogram.size(); i++) {
                lengths.add(histogram.cell(i), 1);
            }
        }
        return lengths.drain();
    }

    public int modelCount() {
        return units.length;
    }

    IntStream rowLengths() {
        return IntStream.range(0, cells.length).map(row -> starts[row + 1] - starts[row]);
    }

    /** Returns how many samples of all the models fell into a row's cell. */
    long samples(int row) {
        long samples = 0;
        for (int p = starts[row]; p < starts[row + 1]; p++) {
            samples += counts[p];
        }
        return samples;
    }

    /** Returns the row of each of a query's cells, or −1. */
    int[] rowsOf(Histogram query) {
        int[] rows = new int[query.size()];
        int from = 0;
        for (int i = 0; i < rows.length; i++) {
            // Both lists ascend, so the next row is most often near the last.
            int reach = 8;
            while (reach < cells.length - from && cells[from + reach - 1] < query.cell(i)) {
                from += reach;
                reach *= 2;
            }
            int found = Arrays.binarySearch(cells, from, Math.min(cells.length, from + reach), query.cell(i));
            rows[i] = Math.max(found, -1);
            from = found < 0 ? ~found : found;
        }
        return rows;
    }

    /** Returns the histograms that were transposed. */
    public List<Histogram> histograms() {
        int[] sizes = new int[modelCount()];
        for (int model : models) {
            sizes[model]++;
        }
        long[][] modelCells = Arrays.stream(sizes).mapToObj(long[]::new).toArray(long[][]::new);
        int[][] modelCounts = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        Arrays.fill(sizes, 0);
        for (int row = 0; row < cells.length; row++) {
            for (int p = starts[row]; p < starts[row + 1]; p++) {
                int at = sizes[models[p]]++;
                modelCells[models[p]][at] = cells[row];
                modelCounts[models[p]][at] = counts[p];
            }
        }
        return IntStream.range(0, modelCount())
                .mapToObj(model -> Histogram.of(modelCells[model], modelCounts[model]))
                .toList();
    }
}
