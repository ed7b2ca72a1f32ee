package dev.fovea.segment;

import dev.fovea.image.Plane;

/** Fills the gaps in some values smoothly, by halving the picture until every pixel has a value and going back up. */
final class Inpainting {
    /** The finest levels only smooth, so that the result follows the light and not the grain. */
    private static final int SMOOTHED_LEVELS = 3;

    private Inpainting() {}

    /** Returns smooth values for every pixel, from those that have a weight of 1. */
    static float[] fill(float[] values, float[] weights, int width, int height) {
        return fill(values, weights, width, height, 0);
    }

    private static float[] fill(float[] values, float[] weights, int width, int height, int level) {
        if (width * height == 1) {
            return values.clone();
        }
        int halfWidth = (width + 1) / 2;
        int halfHeight = (height + 1) / 2;
        float[] halfValues = new float[halfWidth * halfHeight];
        float[] halfWeights = new float[halfValues.length];
        for (int y = 0, i = 0; y < height; y++) {
            for (int x = 0; x < width; x++, i++) {
                halfValues[y / 2 * halfWidth + x / 2] += weights[i] * values[i];
                halfWeights[y / 2 * halfWidth + x / 2] += weights[i];
            }
        }
        for (int i = 0; i < halfValues.length; i++) {
            halfValues[i] = halfWeights[i] > 0 ? halfValues[i] / halfWeights[i] : 0;
            halfWeights[i] /= 4;
        }
        Plane coarse =
                Plane.wrap(fill(halfValues, halfWeights, halfWidth, halfHeight, level + 1), halfWidth, halfHeight);
        float[] filled = new float[values.length];
        for (int y = 0, i = 0; y < height; y++) {
            for (int x = 0; x < width; x++, i++) {
                float trust = level < SMOOTHED_LEVELS ? 0 : Region.least(1, 2 * weights[i]);
                filled[i] = trust * values[i] + (1 - trust) * coarse.interpolate((x + 0.5f) / 2, (y + 0.5f) / 2);
            }
        }
        return filled;
    }
}
