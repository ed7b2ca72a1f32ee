package dev.fovea.segment;

import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A first look at a small copy of a picture, for roughly where the object is. No one cue finds every object, so several
 * propose regions at several thresholds, and {@link Merit} chooses.
 */
final class Survey {
    /** A frame is plain if half of it is this near one colour, as in a catalogue or a studio. */
    private static final float PLAIN = 0.03f;

    /** A backdrop below this tone, of about 50 grey levels, shows no shadows. */
    private static final float DARK = 4.25f;

    /** On a dark backdrop, an object differs from it by this much, and has this share of all that does. */
    private static final float LIT = 0.3f;

    private static final double LIT_SHARE = 0.9;

    /** An object takes up at least this share of its picture. */
    private static final double LEAST_AREA = 0.001;

    /** Steps below these are free on even the smoothest backdrop, so that a shadow's blurred edge is. */
    private static final float LEAST_GRAIN = 0.018f;

    private static final float LEAST_BLURRED_GRAIN = 0.012f;
    private static final float[] ENCLOSURES = {0.025f, 0.05f, 0.1f, 0.2f, 0.4f, 0.8f};
    private static final float WALLED = 0.1f;
    private static final float STRONG_EDGE = 3.5f;
    private static final double GAP = 3.5;
    private static final float CENTRAL = 0.3f;
    private static final float[] LOG_ODDS = {0.7f, 1.5f, 3};

    private final Colors soft;
    private final Region frame;
    private final Colors relative;

    /** How far each pixel is from the frame's median colour, and how far half of the frame's own pixels are. */
    private final float[] differences;

    private final float spread;

    Survey(Patch patch) {
        soft = Colors.of(patch).softened();
        frame = Region.frame(soft.width, soft.height, 1);
        relative = soft.minusMedianOf(frame);
        differences = relative.lengths();
        spread = frame.quantile(differences, 0.5);
    }

    boolean isPlain() {
        return spread < PLAIN;
    }

    Colors colors() {
        return soft;
    }

    /** Returns the one thing that stands out from a dark, plain backdrop, if that is what the picture shows. */
    Optional<Region> litObject() {
        if (!isPlain() || frame.quantile(soft.tone, 0.5) > DARK) {
            return Optional.empty();
        }
        Region lit =
                frame.where(i -> differences[i] > LIT && (relative.tone[i] > 0 || relative.squaredHue(i) > LIT * LIT));
        Region object = lit.largestPart().filled();
        boolean alone = lit.and(object::has).area() >= LIT_SHARE * lit.area();
        return alone && isLargeEnough(object) ? Optional.of(object) : Optional.empty();
    }

    private static boolean isLargeEnough(Region object) {
        return object.area() >= LEAST_AREA * object.pixels();
    }

    /** Returns the likeliest object within where it may be. */
    Optional<Region> object(Region allowed) {
        boolean plain = isPlain();
        // The rest of the frame is glare, or an object that touches it.
        Region usual = frame.and(i -> differences[i] <= Math.max(4 * PLAIN, 2.5f * spread));
        Region rim = plain ? usual : margin(12);
        Colors blurred = soft.softened().softened().softened().softened();
        Enclosure sharp = new Enclosure(soft);
        Enclosure blunt = new Enclosure(blurred);
        float texture = rim.quantile(sharp.steps(), 0.75);
        float grain = Math.max(LEAST_GRAIN, texture);

        float[] walls = sharp.from(plain ? usual : frame, grain);
        float[] softWalls = blunt.from(usual, Math.max(LEAST_BLURRED_GRAIN, rim.quantile(blunt.steps(), 0.6)));
        float[] centrality = Merit.centrality(allowed);
        float[] odds = oddsOfMiddle(blurred, allowed, centrality);
        Colors local = soft.minus(soft.spreadFrom(
                frame.where(i -> usual.has(i) || (walls[i] < ENCLOSURES[0] && softWalls[i] < WALLED && odds[i] < 2))));

        List<Region> candidates = new ArrayList<>();
        for (float threshold : ENCLOSURES) {
            candidates.add(allowed.and(i -> walls[i] > threshold));
            candidates.add(allowed.and(i -> softWalls[i] > threshold));
        }
        for (float threshold : LOG_ODDS) {
            candidates.add(allowed.and(i -> odds[i] > threshold));
            candidates.add(allowed.and(i -> odds[i] > threshold || walls[i] > WALLED));
        }
        // Hard shadows are walled off too.
        candidates.add(allowed.and(i -> walls[i] > (local.isDimmed(i) ? 4 * WALLED : ENCLOSURES[0])));
        // Prongs, bristles and glass show as strong edges with gaps between them.
        Region edges = allowed.and(i -> sharp.steps()[i] > STRONG_EDGE * grain || walls[i] > WALLED);
        candidates.add(edges.grown(GAP)
                .filled()
                .complement()
                .grown(GAP + 0.5)
                .complement()
                .and(allowed::has));
        if (plain) {
            // A pale object may fade into a plain backdrop somewhere, and then encloses nothing.
            candidates.add(allowed.and(i -> differences[i] > 2 * PLAIN));
        }
        return best(candidates, centrality, new Merit(allowed, centrality, sharp.steps(), blunt.steps(), grain, local));
    }

    private Region margin(int fraction) {
        return Region.frame(soft.width, soft.height, Math.max(1, Math.min(soft.width, soft.height) / fraction));
    }

    /** Returns how much likelier each pixel's colour is in the middle than around the edge. */
    private float[] oddsOfMiddle(Colors colors, Region allowed, float[] centrality) {
        Region edge = margin(36);
        float[] odds = new float[colors.pixels()];
        ColorOdds.add(
                colors.minusMedianOf(frame),
                allowed.and(i -> centrality[i] > CENTRAL),
                edge.where(i -> edge.has(i) || !allowed.has(i)),
                1,
                odds);
        return odds;
    }

    private static Optional<Region> best(List<Region> candidates, float[] centrality, Merit merit) {
        Optional<Region> best = Optional.empty();
        double most = 0;
        for (Region candidate : candidates) {
            Engine.checkInterrupt();
            // Opening drops the lines along the edges of shadows and glare, which are walls that enclose nothing.
            Region object =
                    candidate.eroded().heaviestPart(centrality).dilated().filled();
            double value = isLargeEnough(object) ? merit.of(object) : 0;
            if (value > most) {
                most = value;
                best = Optional.of(object);
            }
        }
        return best;
    }
}
