package dev.fovea.pose;

import dev.fovea.kernel.PoseKernels;
import java.util.Arrays;

/** The density of the features that belong to no known object. */
final class Background {
    private static final int SHIFT = 9;
    private static final int BINS = (PoseKernels.MAX_FEATURE >> SHIFT) + 1;
    private static final double BIN_SIDE = PoseKernels.UNIT * (1 << SHIFT);

    /** The paper's density. Nearly all cells of a photograph lie within a span of 3 in each feature. */
    private static final double UNIFORM = 1 / 9.0;

    /** Ours is this share of the scene's own histogram, over a floor for what the scene happens to lack. */
    private static final double SCENE_SHARE = 0.7;

    private static final double FLOOR = 0.01;

    private final float[] logarithms = new float[BINS * BINS];

    Background(FeatureMap scene, Densities densities) {
        Arrays.fill(logarithms, (float) Math.log(densities == Densities.PAPER ? UNIFORM : FLOOR));
        if (densities == Densities.ADAPTIVE) {
            learn(scene);
        }
    }

    private void learn(FeatureMap scene) {
        int[] counts = new int[logarithms.length];
        int total = 0;
        for (int y = scene.cell; y <= scene.height - scene.cell; y += 2 * scene.cell) {
            for (int x = scene.cell; x <= scene.width - scene.cell; x += 2 * scene.cell) {
                counts[bin(scene.at(x, y))]++;
                total++;
            }
        }
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                logarithms[i] = (float) Math.log(FLOOR + SCENE_SHARE * counts[i] / (BIN_SIDE * BIN_SIDE * total));
            }
        }
    }

    private static int bin(int word) {
        return ((word >> SHIFT) & (BINS - 1)) | ((word >> (16 + SHIFT)) & (BINS - 1)) * BINS;
    }

    /** Writes the logarithm of the density at each of some words. */
    void look(int[] words, int count, float[] out) {
        for (int i = 0; i < count; i++) {
            out[i] = logarithms[bin(words[i])];
        }
    }
}
