package dev.fovea.detect;

/** Averages a measure over an object and over each of eight halves of it, any of which may be all that is seen. */
final class Halves {
    /** Each mean is taken as if there were this much more weight at 0, so that a few cells cannot carry it. */
    private static final float DOUBT = 2;

    private final float[] sums = new float[8];
    private final float[] weights = new float[8];

    void add(float x, float y, float value, float weight) {
        int quadrant = y >= 0 ? (x >= 0 ? 0 : 1) : (x >= 0 ? 3 : 2);
        int octant = 2 * quadrant + ((Math.abs(y) > Math.abs(x)) == (quadrant % 2 == 0) ? 1 : 0);
        sums[octant] += value * weight;
        weights[octant] += weight;
    }

    float mean() {
        return mean(0, 8);
    }

    /** Returns the largest mean of a half. */
    float best() {
        float best = mean(0, 4);
        for (int first = 1; first < 8; first++) {
            best = Math.max(best, mean(first, 4));
        }
        return best;
    }

    private float mean(int first, int octants) {
        float sum = 0;
        float weight = DOUBT;
        for (int i = first; i < first + octants; i++) {
            sum += sums[i % 8];
            weight += weights[i % 8];
        }
        return sum / weight;
    }
}
