package dev.fovea.segment;

import java.util.Arrays;

/**
 * How firmly each pixel is walled off from the backdrop: the least sum of steps in colour on a path to it, counting
 * only what exceeds the backdrop's own grain. Soft shadows cost nothing, nor does anything that reaches the frame.
 */
final class Enclosure {
    private static final double GRAIN_QUANTILE = 0.75;

    /** Steps below this are free on even the smoothest backdrop, so that a shadow's blurred edge is. */
    private static final float LEAST_GRAIN = 0.03f;

    private static final int SWEEPS = 6;

    private Enclosure() {}

    /** Returns each pixel's larger step to its neighbours on the left and above. */
    static float[] steps(Colors colors) {
        float[] across = steps(colors, 1);
        float[] down = steps(colors, colors.width);
        for (int i = 0; i < across.length; i++) {
            across[i] = across[i] > down[i] ? across[i] : down[i];
        }
        return across;
    }

    private static float[] steps(Colors colors, int offset) {
        float[] steps = new float[colors.pixels()];
        for (int i = offset; i < steps.length; i++) {
            steps[i] = (float) Math.sqrt(colors.squaredDistance(i, i - offset));
        }
        for (int i = 0; offset == 1 && i < steps.length; i += colors.width) {
            steps[i] = 0;
        }
        return steps;
    }

    /**
     * Returns each pixel's enclosure.
     *
     * @param seeds where paths start
     * @param grain the largest step that is free
     */
    static float[] of(Colors colors, Region seeds, float grain) {
        float[] across = beyond(steps(colors, 1), grain);
        float[] down = beyond(steps(colors, colors.width), grain);
        float[] costs = new float[colors.pixels()];
        Arrays.fill(costs, Float.MAX_VALUE);
        for (int i = 0; i < costs.length; i++) {
            costs[i] = seeds.has(i) ? 0 : costs[i];
        }
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int row = 0; row < colors.height; row++) {
                int y = sweep % 2 == 0 ? row : colors.height - 1 - row;
                if (row > 0) {
                    fromRow(
                            costs,
                            down,
                            y * colors.width,
                            (sweep % 2 == 0 ? y - 1 : y + 1) * colors.width,
                            colors.width);
                }
                alongRow(costs, across, y * colors.width, (y + 1) * colors.width);
            }
        }
        return costs;
    }

    /** Returns the largest step that the backdrop's own texture commonly makes. */
    static float grain(float[] steps, Region backdrop) {
        return Math.max(LEAST_GRAIN, backdrop.quantile(steps, GRAIN_QUANTILE));
    }

    private static float[] beyond(float[] steps, float grain) {
        for (int i = 0; i < steps.length; i++) {
            steps[i] = Math.max(0, steps[i] - grain);
        }
        return steps;
    }

    private static void fromRow(float[] costs, float[] down, int to, int from, int width) {
        int lower = Math.max(to, from);
        for (int x = 0; x < width; x++) {
            costs[to + x] = Math.min(costs[to + x], costs[from + x] + down[lower + x]);
        }
    }

    private static void alongRow(float[] costs, float[] across, int start, int end) {
        for (int i = start + 1; i < end; i++) {
            costs[i] = Region.least(costs[i], costs[i - 1] + across[i]);
        }
        for (int i = end - 1; i > start; i--) {
            costs[i - 1] = Region.least(costs[i - 1], costs[i] + across[i]);
        }
    }
}
