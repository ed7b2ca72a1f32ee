package dev.fovea.detect;

import static dev.fovea.kernel.DetectKernels.DIMENSIONS;
import static dev.fovea.kernel.DetectKernels.HARMONICS;
import static dev.fovea.kernel.DetectKernels.LARGEST_VALUE;

import dev.fovea.detect.Scratch.Slot;
import dev.fovea.kernel.DetectKernels;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.FilterKernels.Combination;
import dev.fovea.kernel.Kernels;
import dev.fovea.kernel.Rows;
import dev.fovea.kernel.SparseMatrix;
import java.util.Arrays;

/**
 * Describes places of one level. A patch is steered to each dominant gradient direction; the harmonics of its gradient
 * directions are pooled over 4×4 cells and its chroma over 3×3; and a fitted projection takes those to a few bytes.
 */
final class Describer {
    private static final int SIDE = 13;
    private static final int CELLS = 4;
    private static final int POOLED_HARMONICS = 7;
    static final int GRADIENT_FEATURES = CELLS * CELLS * POOLED_HARMONICS;
    private static final int COLOR_CELLS = 3;
    private static final int COLOR_AREA = COLOR_CELLS * COLOR_CELLS;

    /** The measurements of a patch, and a constant 1 by which the projection takes off their mean. */
    static final int FEATURES = GRADIENT_FEATURES + 2 * COLOR_AREA + 1;

    /** The length of a descriptor. A dot product of two must fit 16 bits. */
    static final int LENGTH = 100;

    private static final int BATCH = 64;
    private static final float SPACING = 1.25f;
    private static final int COMPASS_SIDE = 9;
    private static final float COMPASS_SPACING = 1.2f;
    private static final int DIRECTIONS = 24;

    /** How strong a second direction must be, beside the first, to get a descriptor too. */
    private static final float RUNNER_UP = 0.82f;

    /** Added to the brightness that chroma is divided by, which keeps noise in the dark from looking colourful. */
    static final float DARK = 20;

    private static final SparseMatrix COMPASS_POOLING = new SparseMatrix(
            HARMONICS,
            (COMPASS_SIDE - 1) * (COMPASS_SIDE - 1) * HARMONICS,
            (row, column) -> column % HARMONICS == row ? window(column / HARMONICS, COMPASS_SIDE - 1) : 0);
    private static final SparseMatrix COMPASS = new SparseMatrix(DIRECTIONS, HARMONICS, Describer::compassWeight);
    private static final SparseMatrix GRADIENT_POOLING = new SparseMatrix(
            GRADIENT_FEATURES,
            (SIDE - 1) * (SIDE - 1) * HARMONICS,
            (row, column) -> column % HARMONICS == row % POOLED_HARMONICS
                    ? tent(row / POOLED_HARMONICS, CELLS, column / HARMONICS, SIDE - 1, 1)
                    : 0);
    private static final SparseMatrix COLOR_POOLING = new SparseMatrix(
            3 * COLOR_AREA,
            3 * SIDE * SIDE,
            (row, column) -> column / (SIDE * SIDE) == row / COLOR_AREA
                    ? tent(row % COLOR_AREA, COLOR_CELLS, column % (SIDE * SIDE), SIDE, 0.69) / 9
                    : 0);

    private static final SparseMatrix GRADIENT_SUM = new SparseMatrix(1, GRADIENT_FEATURES, (row, column) -> 1);
    private static final SparseMatrix DESCRIPTOR_SUM = new SparseMatrix(1, DIMENSIONS, (row, column) -> 1);

    private final Level level;
    private final FilterKernels filters;
    private final DetectKernels kernels;
    private final Scratch scratch;

    Describer(Level level, Kernels kernels, Scratch scratch) {
        this.level = level;
        this.filters = kernels.filter();
        this.kernels = kernels.detect();
        this.scratch = scratch;
    }

    private static double window(int position, int side) {
        int row = position / side;
        double radius = Math.hypot(position % side - (side - 1) / 2.0, row - (side - 1) / 2.0) / (side / 2.0);
        return radius < 1 ? Math.exp(-1.2f * radius * radius) : 0;
    }

    private static double compassWeight(int direction, int harmonic) {
        int k = (harmonic + 1) / 2;
        double angle = 2 * Math.PI * k * direction / DIRECTIONS;
        return k == 0 ? 0.5 : Math.exp(-0.06 * k * k) * (harmonic % 2 == 1 ? Math.cos(angle) : Math.sin(angle));
    }

    /** Returns a position's weight in a cell, which falls to 0 at {@code reach} times the cells' spacing. */
    private static double tent(int cell, int cells, int position, int side, double reach) {
        return tentAlong(cell % cells, cells, position % side, side, reach)
                * tentAlong(cell / cells, cells, position / side, side, reach);
    }

    private static double tentAlong(int cell, int cells, int position, int side, double reach) {
        double weight = 1 - Math.abs((position + 0.5) * cells / side - (cell + 0.5)) / reach;
        return weight > 1e-6 ? weight : 0;
    }

    /** Returns one or two described keypoints for each place. */
    Keypoints describe(Keypoints places) {
        Keypoints oriented = orient(places);
        for (int first = 0; first < oriented.size(); first += BATCH) {
            int count = Math.min(BATCH, oriented.size() - first);
            int lanes = Scratch.lanes(count);
            float[] projected = scratch.floats(Slot.SUMS, DIMENSIONS * lanes);
            kernels.multiply(Projection.MATRIX, measure(oriented, first, count), lanes, projected);
            normalize(projected, lanes, DESCRIPTOR_SUM);
            byte[] descriptors = oriented.descriptors();
            for (int lane = 0; lane < count; lane++) {
                for (int d = 0; d < DIMENSIONS; d++) {
                    // Made positive, so that the cast rounds down.
                    int value = (int) (LENGTH * projected[d * lanes + lane] + LENGTH + 0.5f) - LENGTH;
                    descriptors[(first + lane) * DIMENSIONS + d] =
                            (byte) Math.min(LARGEST_VALUE, Math.max(-LARGEST_VALUE, value));
                }
            }
        }
        return oriented;
    }

    /** Scales the rows that a one-row matrix of ones spans, so that they have length 1 in each lane. */
    private void normalize(float[] values, int lanes, SparseMatrix sum) {
        Rows rows = new Rows().at(values, 0, lanes);
        float[] squares = scratch.floats(Slot.HARMONICS, sum.width() * lanes);
        float[] total = scratch.floats(Slot.COLOR, lanes);
        filters.combine(Combination.PRODUCT, 0, 0, rows, rows, new Rows().at(squares, 0, lanes), lanes, sum.width());
        kernels.multiply(sum, squares, lanes, total);
        filters.combine(Combination.OVER_ROOT, 1e-6f, 0, rows, new Rows().at(total, 0, 0), rows, lanes, sum.width());
    }

    private Keypoints orient(Keypoints places) {
        Keypoints oriented = new Keypoints();
        for (int first = 0; first < places.size(); first += BATCH) {
            int count = Math.min(BATCH, places.size() - first);
            int lanes = Scratch.lanes(count);
            float[] pooled = pool(
                    sample(places, first, count, COMPASS_SIDE, COMPASS_SPACING), COMPASS_SIDE, lanes, COMPASS_POOLING);
            float[] votes = scratch.floats(Slot.SUMS, DIRECTIONS * lanes);
            kernels.multiply(COMPASS, pooled, lanes, votes);
            for (int lane = 0; lane < count; lane++) {
                addDirections(votes, lane, lanes, places.x(first + lane), places.y(first + lane), oriented);
            }
        }
        return oriented;
    }

    private void addDirections(float[] votes, int lane, int lanes, float x, float y, Keypoints oriented) {
        float best = 0;
        float second = 0;
        float bestAt = 0;
        float secondAt = 0;
        float before = votes[(DIRECTIONS - 1) * lanes + lane];
        float vote = votes[lane];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            float after = votes[(direction + 1 < DIRECTIONS ? direction + 1 : 0) * lanes + lane];
            if (vote >= before & vote > after & vote > second) {
                second = Math.min(best, vote);
                float at = direction + Parabola.peak(before, vote, after);
                secondAt = vote > best ? bestAt : at;
                bestAt = vote > best ? at : bestAt;
                best = Math.max(best, vote);
            }
            before = vote;
            vote = after;
        }
        for (int i = 0; i < (second > RUNNER_UP * best ? 2 : 1); i++) {
            double angle = (i == 0 ? bestAt : secondAt) * 2 * Math.PI / DIRECTIONS;
            oriented.add(x, y, (float) (level.step() * Math.cos(angle)), (float) (level.step() * Math.sin(angle)));
        }
    }

    private float[] sample(Keypoints places, int first, int count, int side, float spacing) {
        Rasters rasters = new Rasters(count, side, side, scratch);
        float unit = (float) (spacing / level.step());
        for (int lane = 0, i = first; lane < count; lane++, i++) {
            float alongX = unit * places.axisX(i);
            float alongY = unit * places.axisY(i);
            rasters.place(
                    lane, level.fromBase(places.x(i)), level.fromBase(places.y(i)), alongX, alongY, -alongY, alongX);
        }
        return rasters.sample(level, kernels);
    }

    private float[] pool(float[] raster, int side, int lanes, SparseMatrix pooling) {
        float[] harmonics = scratch.floats(Slot.HARMONICS, pooling.width() * lanes);
        float[] pooled = scratch.floats(Slot.POOLED, FEATURES * lanes);
        kernels.harmonics(raster, side, lanes, harmonics);
        kernels.multiply(pooling, harmonics, lanes, pooled);
        return pooled;
    }

    /** Returns {@link #FEATURES} rows with a lane for each of some keypoints. */
    float[] measure(Keypoints keypoints, int first, int count) {
        int lanes = Scratch.lanes(count);
        float[] raster = sample(keypoints, first, count, SIDE, SPACING);
        float[] features = pool(raster, SIDE, lanes, GRADIENT_POOLING);
        normalize(features, lanes, GRADIENT_SUM);
        float[] color = scratch.floats(Slot.COLOR, 3 * COLOR_AREA * lanes);
        kernels.multiply(COLOR_POOLING, raster, lanes, color);
        int plane = COLOR_AREA * lanes;
        for (int i = 0, to = GRADIENT_FEATURES * lanes; i < plane; i++, to++) {
            float gain = 1 / (color[i] + DARK);
            features[to] = gain * color[plane + i];
            features[to + plane] = gain * color[2 * plane + i];
        }
        Arrays.fill(features, (FEATURES - 1) * lanes, FEATURES * lanes, 1);
        return features;
    }
}
