package dev.fovea.detect;

import dev.fovea.detect.Edges.Edge;
import dev.fovea.kernel.DetectKernels;

/** Moves a pose until a template's edge points lie on the scene's edges, and measures how well they then do. */
final class Aligner {
    private static final int SAMPLES = DetectKernels.PROFILE;
    private static final int MIDDLE = SAMPLES / 2 - 1;

    /** A contrast, in grey levels a pixel, that noise reaches. */
    private static final float FAINT = 3;

    /** The difference of colour across the outline at which it counts as half missing. */
    private static final float SAME_COLOR = 12;

    /** The share of an outline that finds some edge in a cluttered scene by chance. */
    private static final float CHANCE = 0.4f;

    /** The weight of a match beside an edge point's, and the damping of a step. */
    private static final float MATCH_WEIGHT = 2;

    private static final float STIFFNESS = 3;

    /** An outline further from the centre than this, on average, is a long object's. A disc's is 0.57. */
    private static final float LONG = 0.8f;

    private static final float DISC = 0.57f;

    private final Pyramid pyramid;
    private final Matches matches;
    private final DetectKernels kernels;
    private final Scratch scratch;

    Aligner(Pyramid pyramid, Matches matches, DetectKernels kernels, Scratch scratch) {
        this.pyramid = pyramid;
        this.matches = matches;
        this.kernels = kernels;
        this.scratch = scratch;
    }

    /** The scene along the normals of a template's first few edge points. */
    private final class Profiles {
        final boolean[] inFrame;
        final Rasters rasters;
        final float[] samples;

        Profiles(Edges edges, int count, int lines, Pose pose, float spacing) {
            inFrame = new boolean[count];
            rasters = new Rasters(Math.max(1, count), SAMPLES, lines, scratch);
            Level level = pyramid.nearest(pose.scale() * spacing);
            for (int i = 0; i < count; i++) {
                Edge edge = edges.points()[i];
                inFrame[i] = pose.place(
                        rasters, i, level, edge.x(), edge.y(), spacing * edge.normalX(), spacing * edge.normalY());
            }
            samples = rasters.sample(level, kernels);
        }

        /** Returns the difference of colour between two samples of a point. */
        float contrast(int point, int from, int to) {
            int a = from * rasters.lanes + point;
            int b = to * rasters.lanes + point;
            int plane = rasters.plane();
            float luma = samples[b] - samples[a];
            float redGreen = Edges.CHROMA * (samples[b + plane] - samples[a + plane]);
            float yellowBlue = Edges.CHROMA * (samples[b + 2 * plane] - samples[a + 2 * plane]);
            return (float) Math.sqrt(luma * luma + redGreen * redGreen + yellowBlue * yellowBlue);
        }
    }

    /** Brings a proposal roughly into line. */
    void alignCoarsely(Hypothesis hypothesis, Template template) {
        float pixel = 1 / template.resolution();
        if (template.edges().radius() > LONG) {
            // A small error in the pose moves the ends of a long object far.
            step(hypothesis, template.edges(), 2.5f * pixel, 4);
            step(hypothesis, template.edges(), 1.6f * pixel, 3);
        }
        step(hypothesis, template.edges(), pixel, 2.5f);
        step(hypothesis, template.edges(), pixel, 1.75f);
    }

    /** Finishes that on a finer template. */
    void alignFinely(Hypothesis hypothesis, Template template) {
        float pixel = 1 / template.resolution();
        hypothesis.set(Cue.COARSE_OUTLINE, hypothesis.get(Cue.OUTLINE));
        step(hypothesis, template.edges(), pixel, 2.5f);
        step(hypothesis, template.edges(), pixel, 1.75f);
        step(hypothesis, template.edges(), pixel, 1.2f);
        if (template.edges().hasBoundary()) {
            inspectOutline(hypothesis, template.edges(), pixel);
        }
    }

    /** Takes one step, with samples {@code spacing} apart. An edge {@code reach} samples away counts half. */
    private void step(Hypothesis hypothesis, Edges edges, float spacing, float reach) {
        int count = edges.points().length;
        Profiles profiles = new Profiles(edges, count, 1, hypothesis.pose, spacing);
        int lanes = profiles.rasters.lanes;
        float[] found = scratch.floats(Scratch.Slot.SUMS, 2 * lanes);
        kernels.findEdges(profiles.samples, edges.sought(), lanes, 1 / (reach * reach), 2 * FAINT, found);
        float onOutline = 0;
        float inside = 0;
        for (int i = 0; i < count; i++) {
            found[i] *= spacing;
            found[lanes + i] *= profiles.inFrame[i] ? 1 : 0;
            onOutline += i < edges.onOutline() ? found[lanes + i] : 0;
            inside += i < edges.onOutline() ? 0 : found[lanes + i];
        }
        // The extra points in each divisor keep a few lucky edges from counting for much.
        float inner = inside / (4 + count - edges.onOutline());
        float outline = edges.hasBoundary() ? onOutline / (4 + edges.onOutline()) : inner;
        hypothesis.set(Cue.INNER_EDGES, inner);
        hypothesis.set(Cue.OUTLINE, outline);
        hypothesis.set(Cue.LONG_OUTLINE, (outline - CHANCE) * elongation(edges));

        PoseFit fit = new PoseFit(hypothesis.pose);
        fit.start(edges.terms(), found, lanes, kernels);
        matches.pin(hypothesis.matches, fit, hypothesis.pose.scale(), 1.5f, MATCH_WEIGHT);
        hypothesis.pose = fit.solve(STIFFNESS);
    }

    private static double elongation(Edges edges) {
        return Math.log(Math.max(1, edges.radius() / DISC));
    }

    /** Looks along two neighbouring normals at each point, to tell an edge that follows the outline from texture. */
    private void inspectOutline(Hypothesis hypothesis, Edges edges, float pixel) {
        Profiles profiles = new Profiles(edges, edges.onOutline(), 2, hypothesis.pose, pixel);
        float straight = 0;
        float missing = 0;
        float seen = 3;
        for (int i = 0; i < edges.onOutline(); i++) {
            if (!profiles.inFrame[i]) {
                continue;
            }
            int best = MIDDLE;
            float across = 0;
            float bestMerit = 0;
            for (int k = MIDDLE - 1; k <= MIDDLE + 1; k++) {
                float contrast =
                        (profiles.contrast(i, k, k + 1) + profiles.contrast(i, SAMPLES + k, SAMPLES + k + 1)) / 2;
                float merit = k == MIDDLE ? contrast : 0.7f * contrast;
                if (merit > bestMerit) {
                    best = k;
                    across = contrast;
                    bestMerit = merit;
                }
            }
            float along =
                    (profiles.contrast(i, best, SAMPLES + best) + profiles.contrast(i, best + 1, SAMPLES + best + 1))
                            / 2;
            float jump = profiles.contrast(i, 1, SAMPLES - 2) / SAME_COLOR;
            straight += across * across / (across * across + 3 * along * along + FAINT * FAINT);
            missing += 1 / (1 + jump * jump);
            seen++;
        }
        hypothesis.set(Cue.LONG_STRAIGHT_OUTLINE, (straight / seen - CHANCE) * elongation(edges));
        hypothesis.set(Cue.MISSING_OUTLINE, missing / seen);
    }
}
