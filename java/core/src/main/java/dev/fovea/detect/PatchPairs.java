package dev.fovea.detect;

import dev.fovea.image.Affine;
import dev.fovea.image.Image;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;

/** Measures the patches that two pictures of one scene share: the material for fitting the projection. */
public final class PatchPairs {
    /** How many of the measurements are of gradients. Those of colour follow. */
    public static final int GRADIENT_FEATURES = Describer.GRADIENT_FEATURES;

    private PatchPairs() {}

    /** One patch's measurements in each picture, and its place in the first. The last measurement is always 1. */
    public record Pair(float x, float y, float[] first, float[] second) {}

    /** Pairs the keypoints that were found at about the same place, size and direction in both pictures. */
    public static List<Pair> of(Image first, Image second, Affine firstToSecond, Engine engine) {
        Pyramid a = new Pyramid(first, engine);
        Pyramid b = new Pyramid(second, engine);
        Keypoints inA = KeypointFinder.inView(a, (x, y, step) -> true, engine);
        Keypoints inB = KeypointFinder.inView(b, (x, y, step) -> true, engine);
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < inA.size(); i++) {
            double x = firstToSecond.x(inA.x(i), inA.y(i));
            double y = firstToSecond.y(inA.x(i), inA.y(i));
            double axisX = firstToSecond.x(inA.axisX(i), inA.axisY(i)) - firstToSecond.tx();
            double axisY = firstToSecond.y(inA.axisX(i), inA.axisY(i)) - firstToSecond.ty();
            double step = axisX * axisX + axisY * axisY;
            for (int j = 0; j < inB.size(); j++) {
                double shift = (inB.x(j) - x) * (inB.x(j) - x) + (inB.y(j) - y) * (inB.y(j) - y);
                // Within a pixel and a half of the level, and about 20 degrees or a third in size.
                if (shift < 2.25 * step
                        && Math.pow(inB.axisX(j) - axisX, 2) + Math.pow(inB.axisY(j) - axisY, 2) < 0.12 * step) {
                    pairs.add(new Pair(inA.x(i), inA.y(i), measure(a, inA, i, engine), measure(b, inB, j, engine)));
                }
            }
        }
        return pairs;
    }

    private static float[] measure(Pyramid pyramid, Keypoints keypoints, int i, Engine engine) {
        try (Scratch scratch = Scratch.take()) {
            Level level = pyramid.nearest(Math.hypot(keypoints.axisX(i), keypoints.axisY(i)));
            float[] rows = new Describer(level, engine.kernels(), scratch).measure(keypoints, i, 1);
            float[] features = new float[Describer.FEATURES];
            for (int row = 0; row < features.length; row++) {
                features[row] = rows[row * Scratch.lanes(1)];
            }
            return features;
        }
    }
}
