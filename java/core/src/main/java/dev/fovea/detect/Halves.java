package dev.fovea.detect;

/** Averages a measure over an object and over each of eight halves of it, any of which may be all that is seen. */
final class Halves {
    private final float[] sums = new float[8];
    private final float[] weights = new float[8];

    /** Returns which eighth of the circle a point lies in. */
    static int octant(float x, float y) {
        int inQuadrant = Math.abs(y) > Math.abs(x) == (x >= 0 == y >= 0) ? 1 : 0;
        return 2 * (y >= 0 ? x >= 0 ? 0 : 1 : x >= 0 ? 3 : 2) + inQuadrant;
    }

    void add(float x, float y, float value, float weight) {
        int octant = octant(x, y);
        sums[octant] += value * weight;
        weights[octant] += weight;
    }

    float weight() {
        return total(weights, 0, 8);
    }

    /** Returns the mean, as if there were {@code doubt} more weight at 0. */
    float mean(float doubt) {
        return total(sums, 0, 8) / (weight() + doubt);
    }

    /** Returns the largest such mean of a half. */
    float best(float doubt) {
        float best = Float.NEGATIVE_INFINITY;
        for (int first = 0; first < 8; first++) {
            best = Math.max(best, total(sums, first, 4) / (total(weights, first, 4) + doubt));
        }
        return best;
    }

    private static float total(float[] values, int first, int count) {
        float sum = 0;
        for (int i = first; i < first + count; i++) {
            sum += values[i % 8];
        }
        return sum;
    }
}
