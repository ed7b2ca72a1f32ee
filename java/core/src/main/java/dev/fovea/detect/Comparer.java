package dev.fovea.detect;

import static dev.fovea.kernel.DetectKernels.CELL_GRADIENTS;
import static dev.fovea.kernel.DetectKernels.CELL_SIDE;

import dev.fovea.detect.Scratch.Slot;
import dev.fovea.kernel.DetectKernels;

/** Compares a template's cells with the scene under a pose, and decides which of them are seen. */
final class Comparer {
    /** The squared gradient, in grey levels a pixel, at which a cell counts half, and at which a view is half textured. */
    private static final float FLAT = 9;

    private static final float TEXTURED = 100;

    /** A cell is seen if the agreement of its gradients and the likeness of its colour add up to this. */
    private static final float SEEN = 0.7f;

    private final Pyramid pyramid;
    private final DetectKernels kernels;
    private final Scratch scratch;

    Comparer(Pyramid pyramid, DetectKernels kernels, Scratch scratch) {
        this.pyramid = pyramid;
        this.kernels = kernels;
        this.scratch = scratch;
    }

    /** Sets the cues that come from cells, and each cell's evidence. The edges' cues must be set already. */
    void measure(Hypothesis hypothesis, Template template) {
        int cells = template.cells();
        Rasters rasters = new Rasters(Math.max(1, cells), CELL_SIDE, CELL_SIDE, scratch);
        int lanes = rasters.lanes;
        Level level = pyramid.nearest(hypothesis.pose.scale() / template.resolution());
        float[] share = new float[cells];
        float whole = 1e-6f;
        for (int i = 0; i < cells; i++) {
            boolean inFrame = hypothesis.pose.place(
                    rasters, i, level, template.x()[i], template.y()[i], 1 / template.resolution(), 0);
            share[i] = inFrame ? template.weights()[i] / CELL_GRADIENTS : 0;
            whole += template.weights()[i] / CELL_GRADIENTS;
        }
        float[] sums = scratch.floats(Slot.SUMS, 5 * lanes);
        if (cells > 0) {
            kernels.compareCells(rasters.sample(level, kernels), template.gradients(), lanes, sums);
        }
        float[] agreement = template.smoothed(compareGradients(hypothesis, template, sums, lanes, share));
        ColorFit colors = new ColorFit(template.colors(template.own()), template.colors(sums), share, agreement);
        float[] evidence = template.smoothed(colors.likeness());
        float visible = 0;
        for (int i = 0; i < cells; i++) {
            evidence[i] = share[i] * (evidence[i] + agreement[i] - SEEN);
            visible += evidence[i] > 0 ? share[i] : 0;
        }
        hypothesis.evidence = evidence;
        hypothesis.set(Cue.VISIBLE, visible / whole);
        colors.setCues(hypothesis);

        float shade = colors.shade();
        hypothesis.set(
                Cue.SHADED_BUT_NOT_DETAILED, excess(shade, 0.8f) * excess(0.65f, hypothesis.get(Cue.GRADIENTS)) / 0.2f);
        hypothesis.set(
                Cue.SHADED_BUT_NOT_EDGED, excess(shade, 0.9f) * excess(0.6f, hypothesis.get(Cue.INNER_EDGES)) / 0.1f);
        hypothesis.set(Cue.SHADED_BUT_TINTED, excess(shade, 0.85f) * hypothesis.get(Cue.TINT) / 0.15f);
    }

    private static float excess(float value, float over) {
        return Math.max(0, value - over);
    }

    /** Returns the correlation of each cell's gradients. */
    private static float[] compareGradients(
            Hypothesis hypothesis, Template template, float[] sums, int lanes, float[] share) {
        float[] own = template.own();
        float ownEnergy = 1;
        float seenEnergy = 1;
        for (int i = 0; i < share.length; i++) {
            ownEnergy += share[i] > 0 ? own[lanes + i] : 0;
            seenEnergy += share[i] > 0 ? sums[lanes + i] : 0;
        }
        float gain = Math.clamp(ownEnergy / seenEnergy, 0.25f, 8);
        Halves halves = new Halves();
        float[] correlations = new float[share.length];
        for (int i = 0; i < share.length; i++) {
            float floor = FLAT * template.weights()[i];
            float a = own[lanes + i];
            float b = gain * sums[lanes + i];
            correlations[i] = sums[i] * (float) Math.sqrt(gain / ((a + floor / 4) * (b + floor / 4)));
            // A cell counts as much as it has texture on either side, so texture on a plain object speaks against it.
            halves.add(template.x()[i], template.y()[i], correlations[i], share[i] * (a + b) / (a + b + 2 * floor));
        }
        hypothesis.set(Cue.GRADIENTS, halves.mean());
        hypothesis.set(Cue.GRADIENTS_OF_HALF, halves.best());
        hypothesis.set(Cue.TEXTURE, ownEnergy / (ownEnergy + TEXTURED * CELL_GRADIENTS * share.length));
        return correlations;
    }
}
