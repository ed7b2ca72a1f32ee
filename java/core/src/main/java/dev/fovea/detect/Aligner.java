package dev.fovea.detect;

import dev.fovea.detect.Edges.Edge;
import dev.fovea.kernel.DetectKernels;
import java.util.List;

/** Moves a pose until a template's edge points lie on the scene's edges, and measures how well they then do. */
final class Aligner {
    /** The samples along each normal. Their differences reach three pixels each way. */
    private static final int SAMPLES = 8;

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
        final List<Edge> outline;
        final List<Edge> inner;
        final int count;
        final boolean[] seen;
        final Rasters rasters;
        final float[] samples;

        Profiles(Template template, Pose pose, int lines) {
            outline = template.edges().outline();
            inner = template.edges().inner();
            count = outline.size() + inner.size();
            seen = new boolean[count];
            rasters = new Rasters(Math.max(1, count), SAMPLES, lines, scratch);
            Level level = pyramid.nearest(pose.scale() / template.resolution());
            float pixel = 1 / template.resolution();
            for (int i = 0; i < count; i++) {
                Edge edge = edge(i);
                seen[i] = pose.place(
                        rasters, i, level, edge.x(), edge.y(), pixel * edge.normalX(), pixel * edge.normalY());
            }
            samples = rasters.sample(level, kernels);
        }

        Edge edge(int i) {
            return i < outline.size() ? outline.get(i) : inner.get(i - outline.size());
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
                Edge edge = edge(i);
                return luma * edge.luma() + redGreen * edge.redGreen() + yellowBlue * edge.yellowBlue();
            }
            return (float) Math.sqrt(luma * luma + redGreen * redGreen + yellowBlue * yellowBlue);
        }
    }

    /** Takes one step. Edges further than {@code reach} pixels of the template count for less. */
    void step(Hypothesis hypothesis, Template template, float reach) {
        Profiles profiles = new Profiles(template, hypothesis.pose, 1);
        PoseFit fit = new PoseFit(hypothesis.pose);
        float softness = 1 / (reach * reach);
        for (int i = template.edges().hasBoundary() ? 0 : profiles.outline.size(); i < profiles.count; i++) {
            int best = 0;
            float bestMerit = 0;
            for (int k = 0; k < response.length; k++) {
                response[k] = profiles.contrast(i, k, k + 1, i >= profiles.outline.size());
            }
            for (int k = 1; k < response.length - 1; k++) {
                float merit = response[k] / (1 + softness * (k - MIDDLE) * (k - MIDDLE));
                if (response[k] >= response[k - 1] & response[k] >= response[k + 1] & merit > bestMerit) {
                    best = k;
                    bestMerit = merit;
                }
            }
            if (best > 0 && profiles.seen[i]) {
                Edge edge = profiles.edge(i);
                float offset = best - MIDDLE + Parabola.peak(response[best - 1], response[best], response[best + 1]);
                float weight = response[best] / (response[best] + 2 * FAINT) / (1 + softness * offset * offset);
                fit.pull(edge.x(), edge.y(), edge.normalX(), edge.normalY(), offset / template.resolution(), weight);
            }
        }
        matches.pin(hypothesis.matches, fit, hypothesis.pose.scale(), 1.5f, PIN);
        hypothesis.pose = fit.solve(STIFF);
    }

    /** Sets the cues that come from edges. */
    void measure(Hypothesis hypothesis, Template template) {
        Profiles profiles = new Profiles(template, hypothesis.pose, 2);
        Halves outline = new Halves();
        Halves inner = new Halves();
        float sharp = 0;
        float flat = 0;
        for (int i = 0; i < profiles.count; i++) {
            if (!profiles.seen[i]) {
                continue;
            }
            boolean isInner = i >= profiles.outline.size();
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
            Edge edge = profiles.edge(i);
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
