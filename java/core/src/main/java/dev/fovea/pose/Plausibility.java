package dev.fovea.pose;

import dev.fovea.image.Point;
import dev.fovea.pose.Scorer.Cells;
import java.util.List;

/**
 * Our score of a fitted pose. The densities take cells as independent, so a smooth object collects evidence from any
 * smooth patch. This also asks that the changes from cell to cell agree, and that an edge runs along the outline.
 */
final class Plausibility {
    /** The default least score. */
    static final double THRESHOLD = 0.5;

    // The weights of a logistic regression on scenes of the tuning seed, rounded.
    private static final double BIAS = -13.5;
    private static final double CORRELATION = 12;
    private static final double VISIBLE = 17;
    private static final double OUTLINE = 19;
    private static final double CHANCE = -150;
    private static final double ANY_ROTATION = -5;

    /** A third of the fitted weight, because those scenes change the light by a fifth at most. */
    private static final double LIGHT = -12;

    /** The changes of the first feature, between cells and across the outline, that count as half there. */
    private static final float KNEE = 0.07f;

    private static final float EDGE = 0.1f;

    /** Lets an object with no shading at all be found by its outline. */
    private static final double LEAST_STRUCTURE = 30;

    private Plausibility() {}

    /**
     * How the gradients inside an object agree with the scene's.
     *
     * @param structure how many cells have a gradient; the fewer, the likelier that they agree by chance
     */
    private record Gradients(double correlation, double structure) {}

    /** Returns a score from 0 to 1. The more rotations were tried, the better a chance fit can be. */
    static double of(Cells cells, FeatureMap scene, double rotationRange) {
        Fit fit = cells.fit;
        Gradients gradients = gradients(cells);
        double sum = BIAS
                + CORRELATION * gradients.correlation
                + CHANCE / Math.sqrt(Math.max(LEAST_STRUCTURE, gradients.structure))
                + VISIBLE * fit.visible()
                + OUTLINE * edgeAlong(fit.pose().outline(), scene)
                + LIGHT * fit.light() * fit.light()
                + ANY_ROTATION * Math.log1p(rotationRange / 8) / Math.log1p(180 / 8.0);
        return 1 / (1 + Math.exp(-sum));
    }

    /** Correlates gradients whose lengths saturate, so that a few strong edges do not decide. */
    private static Gradients gradients(Cells cells) {
        CellGrid grid = cells.fit.pose().object().grid;
        double product = 0;
        double expected = 1e-6;
        double seen = 1e-6;
        for (int cell = 0; cell < grid.size(); cell++) {
            int right = grid.right[cell];
            int below = grid.below[cell];
            if (cells.inRegion(cell) && cells.inRegion(right) && cells.inRegion(below)) {
                float u = cells.expected(right) - cells.expected(cell);
                float v = cells.expected(below) - cells.expected(cell);
                float norm = u * u + v * v + KNEE * KNEE;
                expected += (u * u + v * v) / norm;
                if ((cells.seen(cell) | cells.seen(right) | cells.seen(below)) < 0) {
                    seen += (u * u + v * v) / norm;
                    continue;
                }
                float x = FeatureMap.mean(cells.seen(right)) - FeatureMap.mean(cells.seen(cell));
                float y = FeatureMap.mean(cells.seen(below)) - FeatureMap.mean(cells.seen(cell));
                float seenNorm = x * x + y * y + KNEE * KNEE;
                seen += (x * x + y * y) / seenNorm;
                product += (u * x + v * y) / Math.sqrt(norm * seenNorm);
            }
        }
        return new Gradients(product / Math.sqrt(expected * seen), expected);
    }

    /** Returns how much of an outline has an edge that runs its way, from 0 to 1. What cannot be seen counts half. */
    private static double edgeAlong(List<Point> outline, FeatureMap scene) {
        double sum = 0;
        int count = 0;
        double along = 0;
        for (int i = 0; i < outline.size(); i++) {
            Point from = outline.get(i);
            Point to = outline.get((i + 1) % outline.size());
            double length = Math.sqrt(square(to.x() - from.x()) + square(to.y() - from.y()));
            for (; along < length; along += 2 * scene.cell) {
                double u = (to.x() - from.x()) / length;
                double v = (to.y() - from.y()) / length;
                sum += edgeAt(from.x() + along * u, from.y() + along * v, u, v, scene);
                count++;
            }
            along -= length;
        }
        return sum / Math.max(1, count);
    }

    private static double edgeAt(double x, double y, double u, double v, FeatureMap scene) {
        double reach = scene.cell / 2.0;
        double best = 0;
        for (int side = -1; side <= 1; side++) {
            double atX = x - side * reach * v;
            double atY = y + side * reach * u;
            double across = square(change(atX, atY, -v * reach, u * reach, scene));
            double with = square(change(atX, atY, u * reach, v * reach, scene));
            if (Double.isNaN(across + with)) {
                return 0.5;
            }
            best = Math.max(best, (across - with) / (across + with + EDGE * EDGE));
        }
        return best;
    }

    private static double change(double x, double y, double dx, double dy, FeatureMap scene) {
        int before = scene.at((int) Math.rint(x - dx), (int) Math.rint(y - dy));
        int after = scene.at((int) Math.rint(x + dx), (int) Math.rint(y + dy));
        return (before | after) < 0 ? Double.NaN : FeatureMap.mean(after) - FeatureMap.mean(before);
    }

    private static double square(double value) {
        return value * value;
    }
}
