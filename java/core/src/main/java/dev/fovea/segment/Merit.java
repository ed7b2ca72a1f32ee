package dev.fovea.segment;

import dev.fovea.image.Box;

/** How like a photograph's subject a region is: large, central, clearly outlined, and holding most of the detail. */
final class Merit {
    private static final double AREA_POWER = 0.4;
    private static final double DETAIL_POWER = 0.25;
    private static final double OUTLINE_POWER = 1.4;

    /** What a pixel counts for if it could be the backdrop in a shadow. */
    private static final float SHADOW_WEIGHT = 0.1f;

    /** What the picture's frame counts for as an outline. */
    private static final float FRAME_EDGE = 0.2f;

    /** A step in colour of this size is as good an outline as any stronger one, on the roughest backdrop. */
    private static final float CLEAR_STEP = 0.25f;

    /** An object spans at least this share of the diagonal of a box that was drawn around it, slack included. */
    private static final double BOX_FILL = 0.7;

    private final Box box;
    private final boolean boxed;
    private final Region frame;

    private final float[] weights;
    private final float[] details;
    private final float[] edges;

    /**
     * Weighs each pixel.
     *
     * @param allowed where the object may be
     * @param grain the largest step that the backdrop commonly makes
     * @param relative the colours less the backdrop's
     */
    Merit(Region allowed, float[] centrality, float[] steps, float[] blurredSteps, float grain, Colors relative) {
        box = allowed.bounds();
        boxed = box.area() < allowed.pixels();
        frame = Region.frame(allowed.width, allowed.height, 1);

        weights = new float[steps.length];
        details = new float[steps.length];
        edges = new float[steps.length];
        float clear = Math.min(CLEAR_STEP, 6 * grain);
        for (int i = 0; i < steps.length; i++) {
            weights[i] = centrality[i] * (relative.isShadow(i) ? SHADOW_WEIGHT : 1);
            details[i] = steps[i] > 2.5f * grain ? centrality[i] : 0;
            float step = Math.max(around(steps, i), 1.5f * around(blurredSteps, i));
            edges[i] = Math.max(0, Math.min(1, (step - grain / 2) / clear));
        }
    }

    /** Returns weights that fall from 1 in the middle of where the object may be to a fifth at its sides. */
    static float[] centrality(Region allowed) {
        Box box = allowed.bounds();
        float[] weights = new float[allowed.pixels()];
        for (int y = 0, i = 0; y < allowed.height; y++) {
            for (int x = 0; x < allowed.width; x++, i++) {
                float u = (2 * (x - box.x()) + 1f) / box.width() - 1;
                float v = (2 * (y - box.y()) + 1f) / box.height() - 1;
                weights[i] = 1 / (1 + 4 * (u * u + v * v));
            }
        }
        return weights;
    }

    /** Returns the largest step between a pixel and its four neighbours. */
    private float around(float[] steps, int pixel) {
        int last = steps.length - 1;
        return Math.max(
                steps[pixel], Math.max(steps[Math.min(last, pixel + 1)], steps[Math.min(last, pixel + frame.width)]));
    }

    /** Returns the merit of a region that is not empty. */
    double of(Region region) {
        Region interior = region.eroded();
        double weight = 0;
        double detail = 10;
        double edge = 0;
        int outline = 0;
        for (int i = 0; i < weights.length; i++) {
            if (region.has(i)) {
                weight += weights[i];
                detail += details[i];
                if (!interior.has(i) || frame.has(i)) {
                    outline++;
                    edge += interior.has(i) ? FRAME_EDGE : edges[i];
                }
            }
        }
        double fit = boxed ? Math.min(1, diagonal(region.bounds()) / diagonal(box) / BOX_FILL) : 1;
        return Math.pow(weight, AREA_POWER)
                * Math.pow(detail, DETAIL_POWER)
                * Math.pow(edge / outline, OUTLINE_POWER)
                * fit
                * fit;
    }

    private static double diagonal(Box box) {
        return Math.hypot(box.width(), box.height());
    }
}
