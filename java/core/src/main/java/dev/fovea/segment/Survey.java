package dev.fovea.segment;

import dev.fovea.image.Box;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A first look at a small copy of a picture: whether it has a backdrop, and roughly where the object is. */
final class Survey {
    /** A frame is plain if this share of it is within a tolerance of one colour, as in a catalogue or a studio. */
    private static final double PLAIN_SHARE = 0.5;

    private static final float PLAIN_TOLERANCE = 0.03f;

    /** A pixel of the frame with a hue this far from the frame's own belongs to an object that touches it. */
    private static final float FOREIGN_HUE = 0.7f;

    private static final float LEAST_ENCLOSURE = 0.025f;
    private static final float LEVEL_RATIO = 1.6f;
    private static final int LEVELS = 9;

    /** A step in colour of this size is as good an outline as any stronger one. */
    private static final float CLEAR_EDGE = 0.25f;

    /** An object takes up at least this share of its picture. */
    private static final double LEAST_AREA = 0.001;

    /** A backdrop below this tone, of about 50 grey levels, shows no shadows. */
    private static final float DARK = 4.25f;

    /** On a dark backdrop, an object differs from it by this much, and has this share of all that does. */
    private static final float LIT = 0.3f;

    private static final double LIT_SHARE = 0.9;

    private final Colors soft;
    private final Region frame;
    private final Colors relative;

    /** How far each pixel is from the frame's usual colour. */
    private final float[] differences;

    private final boolean plain;

    Survey(Patch patch) {
        soft = Colors.of(patch).softened();
        frame = Region.frame(soft.width, soft.height, 1);
        relative = soft.minusMedianOf(frame);
        differences = relative.lengths();
        plain = frame.quantile(differences, PLAIN_SHARE) < PLAIN_TOLERANCE;
    }

    Colors colors() {
        return soft;
    }

    /** Returns the one thing that stands out from a dark, plain backdrop, if that is what the picture shows. */
    Optional<Region> litObject() {
        if (!plain || frame.quantile(soft.tone, 0.5) > DARK) {
            return Optional.empty();
        }
        Region lit =
                frame.where(i -> differences[i] > LIT && (relative.tone[i] > 0 || relative.squaredHue(i) > LIT * LIT));
        Region object = lit.heaviestPart(lit.toFloats()).filled();
        boolean alone = lit.and(object::has).area() >= LIT_SHARE * lit.area();
        return alone && object.area() >= LEAST_AREA * lit.pixels() ? Optional.of(object) : Optional.empty();
    }

    /** Returns the enclosed region that is largest, most central and most clearly outlined, within where it may be. */
    Optional<Region> object(Region allowed) {
        Region seeds = frame.and(
                i -> plain ? differences[i] < 4 * PLAIN_TOLERANCE : relative.squaredHue(i) < FOREIGN_HUE * FOREIGN_HUE);
        if (seeds.area() == 0) {
            return Optional.empty();
        }
        float[] steps = Enclosure.steps(soft);
        int thickness = Math.max(1, Math.min(soft.width, soft.height) / 12);
        Region rim = plain ? seeds : Region.frame(soft.width, soft.height, thickness);
        float[] enclosure = Enclosure.of(soft, seeds, Enclosure.grain(steps, rim));
        List<Region> candidates = new ArrayList<>();
        for (int level = 0; level < LEVELS; level++) {
            float threshold = LEAST_ENCLOSURE * (float) Math.pow(LEVEL_RATIO, level);
            candidates.add(allowed.and(i -> enclosure[i] > threshold));
        }
        if (plain) {
            // A pale object may fade into a plain backdrop somewhere, and then encloses nothing.
            candidates.add(
                    allowed.and(i -> differences[i] > 2 * PLAIN_TOLERANCE).filled());
        }
        float[] centrality = centrality(allowed.bounds());
        Optional<Region> best = Optional.empty();
        double bestMerit = 0;
        for (Region candidate : candidates) {
            Engine.checkInterrupt();
            // Opening drops the lines along the edges of shadows and glare, which are walls that enclose nothing.
            Region object = candidate.eroded().heaviestPart(centrality).dilated();
            double merit = merit(object, centrality, steps);
            if (merit > bestMerit && object.area() >= LEAST_AREA * object.pixels()) {
                bestMerit = merit;
                best = Optional.of(object);
            }
        }
        return best;
    }

    private float[] centrality(Box box) {
        float[] weights = new float[soft.pixels()];
        for (int y = 0, i = 0; y < soft.height; y++) {
            for (int x = 0; x < soft.width; x++, i++) {
                float u = (2 * (x - box.x()) + 1f) / box.width() - 1;
                float v = (2 * (y - box.y()) + 1f) / box.height() - 1;
                weights[i] = 1 / (1 + 4 * (u * u + v * v));
            }
        }
        return weights;
    }

    private double merit(Region region, float[] centrality, float[] steps) {
        Region interior = region.eroded();
        double weight = 0;
        double edge = 0;
        int outline = 0;
        for (int i = 0; i < centrality.length; i++) {
            if (region.has(i)) {
                weight += centrality[i];
                if (!interior.has(i)) {
                    outline++;
                    edge += Math.min(CLEAR_EDGE, strongestStepNear(i, steps));
                }
            }
        }
        return outline == 0 ? 0 : Math.sqrt(weight) * Math.pow(edge / outline, 1.5);
    }

    private float strongestStepNear(int pixel, float[] steps) {
        int last = steps.length - 1;
        return Math.max(
                steps[pixel], Math.max(steps[Math.min(last, pixel + 1)], steps[Math.min(last, pixel + soft.width)]));
    }
}
