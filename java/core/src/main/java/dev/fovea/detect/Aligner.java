package dev.fovea.detect;

import dev.fovea.detect.Edges.Edge;
import dev.fovea.kernel.DetectKernels;

/** Moves a pose until a template's edge points lie on the scene's edges, and measures how well they then do. */
final class Aligner {
    /** The samples along each normal. Their differences reach three pixels each way. */
    private static final int SAMPLES = DetectKernels.PROFILE;

    private static final int MIDDLE = SAMPLES / 2 - 1;

    /** The contrast, in grey levels a pixel, at which an edge counts half. */
    private static final float FAINT = T.f("faint", 3);

    private static final float PIN = T.f("pin", 2), STIFF = T.f("astiff", 3);

    private final Pyramid pyramid;
    private final Matches matches;
    private final DetectKernels kernels;
    private final Scratch scratch;
    private final float[] response = new float[SAMPLES - 1];

    Aligner(Pyramid pyramid, Matches matches, DetectKernels kernels, Scratch scratch) {
        this.pyramid = pyramid;
        this.matches = matches;
        this.kernels = kernels;
        this.scratch = scratch;
    }

    /** The scene along the normals of a template's edge points: the outline's first, then the inner ones. */
    private final class Profiles {
        final Edge[] points;
        final boolean[] seen;
        final Rasters rasters;
        final float[] samples;

        Profiles(Template template, Pose pose, int lines, float pixel) {
            points = template.edges().points();
            seen = new boolean[points.length];
            rasters = new Rasters(Math.max(1, points.length), SAMPLES, lines, scratch);
            Level level = pyramid.nearest(pose.scale() * pixel);
            for (int i = 0; i < points.length; i++) {
                Edge edge = points[i];
                seen[i] = pose.place(
                        rasters, i, level, edge.x(), edge.y(), pixel * edge.normalX(), pixel * edge.normalY());
            }
            samples = rasters.sample(level, kernels);
        }

        /** Returns the contrast from one sample of a point to another: like its own if it is inner, else any. */
        float contrast(int i, int from, int to, boolean signed) {
            int a = from * rasters.lanes + i;
            int b = to * rasters.lanes + i;
            int plane = rasters.plane();
            float luma = samples[b] - samples[a];
            float redGreen = Edges.CHROMA * (samples[b + plane] - samples[a + plane]);
            float yellowBlue = Edges.CHROMA * (samples[b + 2 * plane] - samples[a + 2 * plane]);
            if (signed) {
                Edge edge = points[i];
                return luma * edge.luma() + redGreen * edge.redGreen() + yellowBlue * edge.yellowBlue();
            }
            return (float) Math.sqrt(luma * luma + redGreen * redGreen + yellowBlue * yellowBlue);
        }
    }

    /** Takes one step. Edges further than {@code reach} pixels of the template count for less. */
    void step(Hypothesis hypothesis, Template template, float pixel, float reach) {
        Profiles profiles = new Profiles(template, hypothesis.pose, 1, pixel);
        int lanes = profiles.rasters.lanes;
        float[] found = scratch.floats(Scratch.Slot.SUMS, 2 * lanes);
        kernels.findEdges(profiles.samples, template.edges().sought(), lanes, 1 / (reach * reach), 2 * FAINT, found);
        float onOutline = 0;
        float inside = 0;
        for (int i = 0; i < profiles.points.length; i++) {
            found[i] *= pixel;
            found[lanes + i] *= profiles.seen[i] ? 1 : 0;
            onOutline += i < template.edges().onOutline() ? found[lanes + i] : 0;
            inside += i < template.edges().onOutline() ? 0 : found[lanes + i];
        }
        hypothesis.set(
                Cue.NEAR_INNER,
                inside / (4 + profiles.points.length - template.edges().onOutline()));
        hypothesis.set(
                Cue.NEAR_OUTLINE,
                template.edges().hasBoundary()
                        ? onOutline / (4 + template.edges().onOutline())
                        : hypothesis.get(Cue.NEAR_INNER));
        PoseFit fit = new PoseFit(hypothesis.pose);
        fit.start(template.edges().terms(), found, lanes, kernels);
        matches.pin(hypothesis.matches, fit, hypothesis.pose.scale(), 1.5f, PIN);
        hypothesis.pose = fit.solve(STIFF);
    }

    /** Sets the cues that come from edges. */
    void measure(Hypothesis hypothesis, Template template) {
        Profiles profiles = new Profiles(template, hypothesis.pose, 2, 1 / template.resolution());
        Halves outline = new Halves();
        Halves inner = new Halves();
        float sharp = 0;
        float flat = 0;
        for (int i = 0; i < profiles.points.length; i++) {
            if (!profiles.seen[i]) {
                continue;
            }
            boolean isInner = i >= template.edges().onOutline();
            int best = MIDDLE;
            for (int k = isInner ? MIDDLE - 1 : 0; k < (isInner ? MIDDLE + 2 : response.length); k++) {
                // The diagonal pair of the two lines, each way, so that only an edge along the outline adds up.
                response[k] = (profiles.contrast(i, k, k + 1, isInner)
                                + profiles.contrast(i, SAMPLES + k, SAMPLES + k + 1, isInner))
                        / 2;
            }
            for (int k = MIDDLE - 1; k <= MIDDLE + 1; k += 2) {
                best = 0.7f * response[k] > response[best] ? k : best;
            }
            float across = response[best];
            float along = (profiles.contrast(i, best, SAMPLES + best, false)
                            + profiles.contrast(i, best + 1, SAMPLES + best + 1, false))
                    / 2;
            float straight = across * Math.abs(across) / (across * across + T.along * along * along + FAINT * FAINT);
            Edge edge = profiles.points[i];
            if (isInner) {
                inner.add(edge.x(), edge.y(), straight, 1);
            } else {
                float beside = (response[0] + response[1] + response[5] + response[6]) / 4;
                outline.add(edge.x(), edge.y(), straight, 1);
                sharp += straight * (response[MIDDLE] - beside) / (response[MIDDLE] + beside + FAINT);
                float jump = profiles.contrast(i, 1, SAMPLES - 2, false);
                flat += 144 / (144 + jump * jump);
            }
        }
        float share = 1f / Math.max(8, outline.weight());
        hypothesis.set(Cue.INNER_EDGES, inner.mean(6));
        hypothesis.set(Cue.INNER_HALF, inner.best(6));
        boolean real = template.edges().hasBoundary();
        hypothesis.set(Cue.OUTLINE, real ? outline.mean(3) : Math.max(outline.mean(3), inner.mean(6)));
        hypothesis.set(Cue.OUTLINE_HALF, real ? outline.best(3) : Math.max(outline.best(3), inner.best(6)));
        hypothesis.set(Cue.SHARP_OUTLINE, sharp * share);
        hypothesis.set(Cue.MISSING_OUTLINE, real ? flat * share : 0);
    }
}
