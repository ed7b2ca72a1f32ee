package dev.fovea.pose;

import static dev.fovea.kernel.PoseKernels.SUMS;

import dev.fovea.kernel.PoseKernels;
import dev.fovea.pose.SceneFeatures.Layer;

/** Lays one object's grid over one scene and scores poses. Not thread-safe. */
final class Scorer {
    private final CellGrid grid;
    private final FeatureMap scene;
    private final Background background;
    private final boolean fitsLight;
    private final PoseKernels kernels;
    private final int[] words;
    private final float[] backgrounds;
    private final float[] scratch;
    private final int[] blend = new int[ViewGraph.MAX_TERMS];
    private final float[] weights = new float[ViewGraph.MAX_TERMS];
    private final float[] sums = new float[SUMS];

    /** Each cell's place from the anchor at {@link #rotation}, as columns, rows and an index into the scene. */
    private final int[] dx;

    private final int[] dy;
    private final int[] offsets;
    private float rotation = Float.NaN;

    /** Where the first {@link #gathered} words came from. */
    private int gatheredX;

    private int gatheredY;
    private int gathered;

    /** A fit cell by cell. It holds only until its scorer is used again. */
    final class Cells {
        private final float[] results = new float[SUMS + 2 * grid.size()];
        final Fit fit;

        private Cells(Pose pose) {
            gathered = 0;
            fit = score(pose, grid.size(), results);
        }

        boolean inRegion(int cell) {
            return cell >= 0 && expected(cell) >= 0;
        }

        /** Returns ζ: whether the object explains a cell better than the background does. */
        boolean isWon(int cell) {
            return results[SUMS + cell] > 0;
        }

        /** Returns the mean of a cell's first feature. */
        float expected(int cell) {
            return results[SUMS + grid.size() + cell];
        }

        /** Returns the scene's word under a cell. */
        int seen(int cell) {
            return words[cell];
        }

        int x(int cell) {
            return fit.pose().x() + dx[cell];
        }

        int y(int cell) {
            return fit.pose().y() + dy[cell];
        }
    }

    Scorer(CellGrid grid, Layer layer, Densities densities, PoseKernels kernels) {
        this.grid = grid;
        this.scene = layer.features();
        this.background = layer.background();
        this.fitsLight = densities == Densities.ADAPTIVE;
        this.kernels = kernels;
        this.words = new int[grid.size()];
        this.backgrounds = new float[grid.size()];
        this.scratch = new float[(PoseKernels.PLANES + 2) * grid.size()];
        this.dx = new int[grid.size()];
        this.dy = new int[grid.size()];
        this.offsets = new int[grid.size()];
    }

    /** Scores a pose on the whole grid, or on every second row and column of it. */
    Fit score(Pose pose, boolean sparse) {
        return score(pose, sparse ? grid.sparse : grid.size(), sums);
    }

    /** Scores a pose on the whole grid, seeing any claims that were made since the last call. */
    Cells examine(Pose pose) {
        return new Cells(pose);
    }

    private Fit score(Pose pose, int cells, float[] results) {
        if (pose.rotation() != rotation) {
            turn(pose.rotation());
        }
        if (gathered < cells || pose.x() != gatheredX || pose.y() != gatheredY) {
            gather(pose.x(), pose.y(), cells);
        }
        ObjectModel object = pose.object();
        int terms = object.graph.blend(pose.position(), blend, weights);
        kernels.score(
                words,
                backgrounds,
                cells,
                object.densities,
                grid.size(),
                blend,
                weights,
                terms,
                fitsLight,
                scratch,
                results);
        return new Fit(pose, results[0], results[1], results[2], results[3]);
    }

    private void turn(float degrees) {
        float cos = (float) Math.cos(Math.toRadians(degrees));
        float sin = (float) Math.sin(Math.toRadians(degrees));
        for (int i = 0; i < dx.length; i++) {
            dx[i] = Math.round(cos * grid.x[i] + sin * grid.y[i]);
            dy[i] = Math.round(cos * grid.y[i] - sin * grid.x[i]);
        }
        for (int i = 0; i < dx.length; i++) {
            offsets[i] = dy[i] * scene.width + dx[i];
        }
        rotation = degrees;
        gathered = 0;
    }

    private void gather(int x, int y, int cells) {
        int reach = rotation == 0 ? grid.reach : grid.reach * 3 / 2;
        if (x >= reach && y >= reach && x + reach < scene.width && y + reach < scene.height) {
            int[] source = scene.words;
            int anchor = y * scene.width + x;
            for (int i = 0; i < cells; i++) {
                words[i] = source[anchor + offsets[i]];
            }
        } else {
            for (int i = 0; i < cells; i++) {
                words[i] = scene.at(x + dx[i], y + dy[i]);
            }
        }
        background.look(words, cells, backgrounds);
        gatheredX = x;
        gatheredY = y;
        gathered = cells;
    }
}
