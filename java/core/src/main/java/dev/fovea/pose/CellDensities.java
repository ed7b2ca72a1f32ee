package dev.fovea.pose;

import dev.fovea.kernel.PoseKernels;
import java.util.Arrays;
import java.util.List;

/**
 * Estimates the normal density of each cell in each of an object's views, in the layout of the scoring kernel. With one
 * picture of a view there is no spread to measure, so a deviation comes from how the cell changes when the grid is a
 * pixel off and from one view to the next.
 */
final class CellDensities {
    private static final int[][] SHIFTS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    /** The paper's first deviation must also cover changes of light, which ours fit. */
    private static final Spread PAPER = new Spread(0.12f, 0.15f, 0.06f, 0.06f);

    private static final Spread ADAPTIVE = new Spread(0.04f, 0.2f, 0.5f, 0.25f);

    private final List<FeatureMap> views;
    private final CellGrid grid;
    private final Spread spread;
    private final int[][] neighbours;
    private final float[] planes;

    /**
     * What a variance is made of.
     *
     * @param mean the least deviation of the first feature
     * @param detail the least deviation of the second
     * @param shift the share of the squared change under a shift
     * @param turn the share of the squared change to the next view
     */
    private record Spread(float mean, float detail, float shift, float turn) {}

    private CellDensities(List<FeatureMap> views, CellGrid grid, ViewGraph graph, Spread spread) {
        this.views = views;
        this.grid = grid;
        this.spread = spread;
        this.neighbours = new int[views.size()][];
        Arrays.setAll(neighbours, graph::neighbours);
        this.planes = new float[Math.multiplyExact(views.size(), PoseKernels.PLANES * grid.size())];
    }

    static float[] estimate(List<FeatureMap> views, CellGrid grid, ViewGraph graph, Densities densities) {
        CellDensities estimate = new CellDensities(views, grid, graph, densities == Densities.PAPER ? PAPER : ADAPTIVE);
        for (int view = 0; view < views.size(); view++) {
            estimate.measure(view);
        }
        if (densities == Densities.PAPER) {
            estimate.poolVariances(PoseKernels.MEAN_WEIGHT);
            estimate.poolVariances(PoseKernels.DETAIL_WEIGHT);
        }
        for (int view = 0; view < views.size(); view++) {
            estimate.finish(view);
        }
        return estimate.planes;
    }

    private int index(int view, int plane, int cell) {
        return (view * PoseKernels.PLANES + plane) * grid.size() + cell;
    }

    /** Writes a view's region and means, and its variances where the weights will be. */
    private void measure(int view) {
        for (int cell = 0; cell < grid.size(); cell++) {
            int word = grid.word(views.get(view), cell, 0, 0);
            if (word == FeatureMap.ABSENT) {
                continue;
            }
            planes[index(view, PoseKernels.REGION, cell)] = 1;
            planes[index(view, PoseKernels.MEAN, cell)] = FeatureMap.mean(word);
            planes[index(view, PoseKernels.DETAIL, cell)] = FeatureMap.detail(word);
            for (int[] shift : SHIFTS) {
                addChange(
                        view, cell, grid.word(views.get(view), cell, shift[0], shift[1]), spread.shift / SHIFTS.length);
            }
            for (int other : neighbours[view]) {
                addChange(view, cell, grid.word(views.get(other), cell, 0, 0), spread.turn / neighbours[view].length);
            }
        }
    }

    private void addChange(int view, int cell, int word, float share) {
        if (word != FeatureMap.ABSENT) {
            float mean = FeatureMap.mean(word) - planes[index(view, PoseKernels.MEAN, cell)];
            float detail = FeatureMap.detail(word) - planes[index(view, PoseKernels.DETAIL, cell)];
            planes[index(view, PoseKernels.MEAN_WEIGHT, cell)] += share * mean * mean;
            planes[index(view, PoseKernels.DETAIL_WEIGHT, cell)] += share * detail * detail;
        }
    }

    /** Gives each cell the same variance in every view that covers it, as the paper does. */
    private void poolVariances(int plane) {
        for (int cell = 0; cell < grid.size(); cell++) {
            float sum = 0;
            float count = 0;
            for (int view = 0; view < views.size(); view++) {
                sum += planes[index(view, plane, cell)];
                count += planes[index(view, PoseKernels.REGION, cell)];
            }
            for (int view = 0; view < views.size() && count > 0; view++) {
                planes[index(view, plane, cell)] = planes[index(view, PoseKernels.REGION, cell)] * sum / count;
            }
        }
    }

    private void finish(int view) {
        for (int cell = 0; cell < grid.size(); cell++) {
            if (planes[index(view, PoseKernels.REGION, cell)] == 1) {
                double first =
                        Math.sqrt(planes[index(view, PoseKernels.MEAN_WEIGHT, cell)] + spread.mean * spread.mean);
                double second =
                        Math.sqrt(planes[index(view, PoseKernels.DETAIL_WEIGHT, cell)] + spread.detail * spread.detail);
                planes[index(view, PoseKernels.MEAN_WEIGHT, cell)] = (float) (Math.sqrt(0.5) / first);
                planes[index(view, PoseKernels.DETAIL_WEIGHT, cell)] = (float) (Math.sqrt(0.5) / second);
                planes[index(view, PoseKernels.PEAK, cell)] = (float) -Math.log(2 * Math.PI * first * second);
            }
        }
    }
}
