package dev.fovea.kernel;

import java.util.Arrays;

/** An immutable matrix that keeps only the entries that are not zero, row after row. */
public final class SparseMatrix {
    private final int width;
    private final Resident<int[]> ends;
    private final Resident<int[]> columns;
    private final Resident<float[]> weights;

    /** Gives a matrix's entries. */
    @FunctionalInterface
    public interface Entries {
        double at(int row, int column);
    }

    public SparseMatrix(int height, int width, Entries entries) {
        int[] rowEnds = new int[height];
        int[] keptColumns = new int[height * width];
        float[] keptWeights = new float[height * width];
        int kept = 0;
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                float weight = (float) entries.at(row, column);
                if (weight != 0) {
                    keptColumns[kept] = column;
                    keptWeights[kept++] = weight;
                }
            }
            rowEnds[row] = kept;
        }
        this.width = width;
        this.ends = new Resident<>(rowEnds);
        this.columns = new Resident<>(Arrays.copyOf(keptColumns, kept));
        this.weights = new Resident<>(Arrays.copyOf(keptWeights, kept));
    }

    public int width() {
        return width;
    }

    public int height() {
        return ends.array().length;
    }

    /** Returns where each row's entries end. */
    public Resident<int[]> ends() {
        return ends;
    }

    public Resident<int[]> columns() {
        return columns;
    }

    public Resident<float[]> weights() {
        return weights;
    }
}
