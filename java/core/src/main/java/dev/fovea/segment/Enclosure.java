package dev.fovea.segment;

/**
 * How firmly each pixel is walled off from the backdrop: the least sum of steps in colour on a path to it, counting
 * only what exceeds the backdrop's own grain. Soft shadows cost nothing, nor does anything that reaches the frame.
 */
final class Enclosure {
    /** A path can turn between up and down once in each sweep. */
    private static final int SWEEPS = 6;

    private final int width;
    private final int height;

    /** Each pixel's step from its neighbour on the left, from the one above, and the larger of the two. */
    private final float[] across;

    private final float[] down;
    private final float[] steps;

    Enclosure(Colors colors) {
        width = colors.width;
        height = colors.height;
        across = new float[colors.pixels()];
        down = new float[colors.pixels()];
        steps = new float[colors.pixels()];
        for (int y = 0, i = 0; y < height; y++) {
            for (int x = 0; x < width; x++, i++) {
                across[i] = x == 0 ? 0 : (float) Math.sqrt(colors.squaredDistance(i, i - 1));
                down[i] = y == 0 ? 0 : (float) Math.sqrt(colors.squaredDistance(i, i - width));
                steps[i] = Math.max(across[i], down[i]);
            }
        }
    }

    float[] steps() {
        return steps;
    }

    /** Returns each pixel's cost from the nearest seed, given the largest step that is free. */
    float[] from(Region seeds, float grain) {
        float[] acrossCosts = beyond(across, grain);
        float[] downCosts = beyond(down, grain);
        float[] costs = new float[steps.length];
        for (int i = 0; i < costs.length; i++) {
            costs[i] = seeds.has(i) ? 0 : Float.MAX_VALUE;
        }
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            boolean downwards = sweep % 2 == 0;
            for (int row = 0; row < height; row++) {
                int start = (downwards ? row : height - 1 - row) * width;
                if (row > 0) {
                    fromRow(costs, downCosts, start, downwards ? start - width : start + width);
                }
                alongRow(costs, acrossCosts, start);
            }
        }
        return costs;
    }

    private static float[] beyond(float[] steps, float grain) {
        float[] costs = new float[steps.length];
        for (int i = 0; i < steps.length; i++) {
            costs[i] = Math.max(0, steps[i] - grain);
        }
        return costs;
    }

    private void fromRow(float[] costs, float[] downCosts, int to, int from) {
        int lower = Math.max(to, from);
        for (int x = 0; x < width; x++) {
            costs[to + x] = Math.min(costs[to + x], costs[from + x] + downCosts[lower + x]);
        }
    }

    private void alongRow(float[] costs, float[] acrossCosts, int start) {
        for (int i = start + 1; i < start + width; i++) {
            costs[i] = Region.least(costs[i], costs[i - 1] + acrossCosts[i]);
        }
        for (int i = start + width - 1; i > start; i--) {
            costs[i - 1] = Region.least(costs[i - 1], costs[i] + acrossCosts[i]);
        }
    }
}
