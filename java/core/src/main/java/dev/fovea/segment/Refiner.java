package dev.fovea.segment;

/**
 * Moves a rough outline onto the object's edges by a graph cut, as GrabCut does. Colours are judged both as they are
 * and beside the backdrop's colour at their place, which follows the light and the larger shadows.
 */
final class Refiner {
    private static final int[] STEP_X = {1, -1, 0, 0, 1, -1, -1, 1};
    private static final int[] STEP_Y = {0, 0, 1, -1, 1, -1, 1, -1};

    /** The cost of one pixel of outline where there is no edge, in the units of the colours' log odds. */
    private static final float SMOOTHNESS = 20;

    /** The part of that cost which remains on the strongest edge, so that outlines stay straight. */
    private static final float TENSION = 0.05f;

    /** The least step in colour that halves the cost; a rough backdrop needs a larger one. */
    private static final float LEAST_EDGE = 0.03f;

    /** The most that one pixel's colour can count for, since glare and shadow are not independent accidents. */
    private static final float MAX_ODDS = 3;

    /** What a pixel loses if it is outside the rough region, and if it could be the backdrop in a shadow. */
    private static final float OUTSIDER = 0.4f;

    private static final float SHADOW = 0.7f;

    /** Pixels this near the rough outline may be on its wrong side, and teach nothing about colours. */
    private static final float DOUBT = 1.5f;

    /** The share of the reach beyond which a pixel is taken for the backdrop's. */
    private static final double CLEARANCE = 0.4;

    /** A hole is real if it has this share of the object's area, and most of it is this near the backdrop's colour. */
    private static final double LEAST_HOLE = 0.03;

    private static final float HOLE_TOLERANCE = 0.45f;

    private final Colors colors;
    private final Colors soft;
    private final float[] steps;

    Refiner(Patch patch) {
        colors = Colors.of(patch);
        soft = colors.softened();
        steps = new Enclosure(colors).steps();
    }

    /**
     * Returns a better region.
     *
     * @param allowed where the object may be
     * @param reach how many pixels the outline may move outwards
     * @param depth how many it may move inwards
     * @param trust what a pixel gains by staying in the rough region
     */
    Region refine(Region rough, Region allowed, double reach, double depth, float trust) {
        float[] outside = rough.distances();
        float[] inside = rough.complement().distances();
        Region object = rough.where(i -> inside[i] > DOUBT);
        // What lies just outside may be a part that the rough region missed, unless it looks like a shadow.
        double clearance = Math.max(DOUBT, CLEARANCE * reach);
        Region distant = rough.where(i -> outside[i] > clearance);
        if (object.area() == 0 || distant.area() == 0) {
            return rough;
        }
        Colors relative = soft.minus(soft.spreadFrom(distant));
        Region backdrop = rough.where(i -> distant.has(i) || (outside[i] > DOUBT && relative.isShadow(i)));
        float[] gains = new float[colors.pixels()];
        ColorOdds.add(relative, object, backdrop, 0.5f, gains);
        ColorOdds.add(soft.minusMedianOf(backdrop), object, backdrop, 0.5f, gains);
        for (int i = 0; i < gains.length; i++) {
            gains[i] = Math.max(-MAX_ODDS, Math.min(MAX_ODDS, gains[i]))
                    + (object.has(i) ? trust : rough.has(i) ? 0 : -OUTSIDER)
                    - (relative.isShadow(i) ? SHADOW : 0);
        }
        Region open = allowed.and(i -> outside[i] <= reach && inside[i] <= depth);
        float edge = Math.max(LEAST_EDGE, 1.5f * backdrop.quantile(steps, 0.75));
        return cut(gains, open, rough.and(allowed::has), edge);
    }

    /** Decides the open pixels; the others stay as they are in the rough region. */
    private Region cut(float[] gains, Region open, Region rough, float contrast) {
        int[] nodes = new int[gains.length];
        int count = 0;
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = open.has(i) ? count++ : -1;
        }
        MinCut graph = new MinCut(count);

        for (int i = 0; i < nodes.length; i++) {
            if (nodes[i] >= 0) {
                graph.favour(nodes[i], gains[i]);
                link(graph, nodes, i, rough, contrast);
            }
        }
        graph.solve();
        return rough.where(i -> nodes[i] >= 0 ? graph.isSource(nodes[i]) : rough.has(i));
    }

    private void link(MinCut graph, int[] nodes, int pixel, Region rough, float contrast) {
        int x = pixel % colors.width;
        int y = pixel / colors.width;
        for (int direction = 0; direction < MinCut.ARCS; direction++) {
            int u = x + STEP_X[direction];
            int v = y + STEP_Y[direction];
            int other = v * colors.width + u;
            if (u < 0 || v < 0 || u >= colors.width || v >= colors.height || (other < pixel && nodes[other] >= 0)) {
                continue;
            }
            float squaredLength = direction < 4 ? 1 : 2;
            float edge = colors.squaredDistance(pixel, other) / (squaredLength * contrast * contrast);
            float cost = SMOOTHNESS / 2 / squaredLength * (TENSION + (1 - TENSION) / (1 + edge));
            if (nodes[other] >= 0) {
                graph.join(nodes[pixel], direction, nodes[other], cost);
            } else {
                graph.favour(nodes[pixel], rough.has(other) ? cost : -cost);
            }
        }
    }

    /** Fills a region's holes, except those through which the backdrop plainly shows. */
    Region withRealHoles(Region region) {
        Region filled = region.filled();
        Region gaps = filled.and(i -> !region.has(i));
        if (gaps.area() < LEAST_HOLE * filled.area()) {
            return filled;
        }
        Colors backdrop = soft.spreadFrom(filled.grown(DOUBT).complement());
        Region alike = gaps.and(i -> soft.squaredDistance(i, backdrop, i) < HOLE_TOLERANCE * HOLE_TOLERANCE);
        Region.Parts holes = gaps.parts();
        double[] areas = holes.sum(gaps.toFloats());
        double[] showing = holes.sum(alike.toFloats());
        double least = LEAST_HOLE * filled.area();
        return filled.and(
                i -> region.has(i) || areas[holes.of(i)] < least || showing[holes.of(i)] < 0.7 * areas[holes.of(i)]);
    }
}
