package dev.fovea.histogram.internal;

import dev.fovea.histogram.Histogram;
import java.util.Arrays;

/**
 * The default preset's measure, from 0 to 1: Σ w·2ab/(a + b) over √(Σ w·a · Σ w·b), where a and b are the square roots
 * of the query's and the model's counts. The harmonic mean bounds what a flood of foreign samples can add in one cell,
 * and the roots let small details count beside large plain areas. A cell's weight w is high if few views have it, and
 * low if it is common on the backdrops of the training pictures.
 */
final class Resemblance {
    private static final float[] ROOTS = new float[1024];

    static {
        for (int count = 0; count < ROOTS.length; count++) {
            ROOTS[count] = (float) Math.sqrt(count);
        }
    }

    private final Postings objects;
    private final Postings backdrops;
    private final float[] weights;
    private final float unseenWeight;

    /** For each model, 1 / √(Σ w·b). */
    private final double[] norms;

    Resemblance(Postings objects, Postings backdrops) {
        this.objects = objects;
        this.backdrops = backdrops;
        unseenWeight = rarity(1);
        weights = new float[objects.cells.length];
        norms = new double[objects.modelCount()];
        for (int row = 0; row < weights.length; row++) {
            int onBackdrop = Arrays.binarySearch(backdrops.cells, objects.cells[row]);
            float samples = objects.samples(row);
            float foreign = onBackdrop < 0 ? 0 : backdrops.samples(onBackdrop);
            weights[row] = rarity(objects.starts[row + 1] - objects.starts[row]) * samples / (samples + foreign);
            for (int p = objects.starts[row]; p < objects.starts[row + 1]; p++) {
                norms[objects.models[p]] += weights[row] * root(objects.counts[p]);
            }
        }
        Arrays.setAll(norms, model -> norms[model] == 0 ? 0 : 1 / Math.sqrt(norms[model]));
    }

    private float rarity(int models) {
        return (float) Math.log1p((double) objects.modelCount() / models);
    }

    private static float root(int count) {
        return count < ROOTS.length ? ROOTS[count] : (float) Math.sqrt(count);
    }

    /** Returns a multiple of each model's resemblance to a query that was sampled at the same size. */
    double[] of(Histogram query, double weight) {
        float[] shared = new float[objects.modelCount()];
        int[] rows = objects.rowsOf(query);
        int[] backdropRows = backdrops.rowsOf(query);
        double mass = 0;
        for (int i = 0; i < rows.length; i++) {
            float a = root(query.count(i));
            if (rows[i] >= 0) {
                mass += weights[rows[i]] * a;
                add(rows[i], a, shared);
            } else if (backdropRows[i] < 0) {
                mass += unseenWeight * a;
            }
        }
        double norm = mass == 0 ? 0 : weight / Math.sqrt(mass);
        double[] resemblances = new double[shared.length];
        for (int model = 0; model < shared.length; model++) {
            resemblances[model] = shared[model] * norm * norms[model];
        }
        return resemblances;
    }

    private void add(int row, float a, float[] shared) {
        float factor = 2 * weights[row] * a;
        for (int p = objects.starts[row]; p < objects.starts[row + 1]; p++) {
            float b = root(objects.counts[p]);
            shared[objects.models[p]] += factor * b / (a + b);
        }
    }
}
