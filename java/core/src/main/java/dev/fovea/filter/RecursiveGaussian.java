package dev.fovea.filter;

import static dev.fovea.kernel.FilterKernels.BAND;

import dev.fovea.image.Plane;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.Rows;
import java.util.Arrays;

/**
 * Applies Deriche's filter in bands. One sweep up the picture keeps only the state that enters each run of about 16
 * rows; each run can then be finished in both directions while it is in the cache.
 */
final class RecursiveGaussian implements Separable {
    private final int reach;
    private final float[] downWeights;
    private final float[][] acrossWeights = new float[3][];

    RecursiveGaussian(double sigma, double unit, int[] verticalOrders) {
        Deriche deriche = new Deriche(sigma);
        reach = (int) Math.ceil(Deriche.MEMORY * sigma);
        downWeights = deriche.weights(unit, verticalOrders);
        Arrays.setAll(acrossWeights, order -> deriche.weights(unit, order));
    }

    @Override
    public int reach() {
        return reach;
    }

    /** Returns the grid rows in a run: a power of two, so that runs tile a band. */
    private static int run(Grid grid) {
        return Integer.highestOneBit(Math.max(1, BAND / grid.step()));
    }

    private static int rowOf(Grid grid, int gridRow, Plane in) {
        return (int) Math.min(in.height(), grid.y() + (long) gridRow * grid.step());
    }

    @Override
    public void begin(FilterKernels kernels, Plane in, Grid grid, int first, int end, Workspace space) {
        int run = run(grid);
        int runs = Math.ceilDiv(end - first, run);
        int size = 4 * space.width;
        // Slots 0 and 1 take turns to hold the state going down. The rest hold the state coming up into each run.
        float[] states = space.states((2 + runs) * size);
        int bottom = rowOf(grid, end, in);
        int from = Math.min(in.height() - 1, bottom + reach);
        approach(kernels, in, from, -1, from + 1 - bottom, (1 + runs) * size, space);
        for (int r = runs - 1; r > 0; r--) {
            int top = rowOf(grid, first + r * run, in);
            space.a.at(in.data(), in.index(space.left, bottom - 1), -in.stride());
            kernels.advance(space.a, space.width, bottom - top, downWeights, states, (2 + r) * size, (1 + r) * size);
            bottom = top;
        }
        int top = rowOf(grid, first, in);
        from = Math.max(0, top - reach);
        approach(kernels, in, from, 1, top - from, 0, space);
        space.run = 0;
    }

    /** Starts in the steady state of one row, which is exact for a replicated border, and runs over some rows. */
    private void approach(
            FilterKernels kernels, Plane in, int row, int direction, int rows, int target, Workspace space) {
        int width = space.width;
        float[] states = space.states(0);
        int spare = 4 * width;
        int at = Math.ceilDiv(rows, BAND) % 2 == 0 ? target : spare;
        for (int section = 0; section < 2; section++) {
            int level = at + 2 * section * width;
            space.a.at(in, space.left, row);
            space.out.at(states, level, width);
            kernels.combine(
                    FilterKernels.Combination.SUM,
                    -1 / downWeights[2 * section + 1],
                    0,
                    space.a,
                    space.a,
                    space.out,
                    width,
                    1);
            Arrays.fill(states, level + width, level + 2 * width, 0);
        }
        for (int done = 0; done < rows; done += BAND) {
            space.a.at(in.data(), in.index(space.left, row + direction * done), direction * in.stride());
            kernels.advance(space.a, width, Math.min(BAND, rows - done), downWeights, states, at, target + spare - at);
            at = target + spare - at;
        }
    }

    @Override
    public void down(FilterKernels kernels, Plane in, Grid grid, int first, int rows, Workspace space) {
        int run = run(grid);
        int size = 4 * space.width;
        for (int done = 0; done < rows; done += run, space.run++) {
            int top = rowOf(grid, first + done, in);
            int bottom = rowOf(grid, first + Math.min(rows, done + run), in);
            kernels.recurseDown(
                    space.a.at(in, space.left, top),
                    space.width,
                    bottom - top,
                    grid.step(),
                    downWeights,
                    space.states(0),
                    space.run % 2 * size,
                    (2 + space.run) * size,
                    (space.run + 1) % 2 * size,
                    space.band(space.out, 0, 0, done),
                    space.bandSize());
        }
    }

    @Override
    public void across(FilterKernels kernels, int band, int order, Grid grid, Rows out, Workspace space) {
        kernels.recurseAcross(
                space.band(space.a, band, 0, 0),
                space.width,
                acrossWeights[order],
                grid.x() - space.left,
                grid.step(),
                grid.columns(),
                out,
                space.scratch(FilterKernels.scratchAcross(space.width)));
    }
}
