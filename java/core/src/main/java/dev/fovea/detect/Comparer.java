package dev.fovea.detect;

import static dev.fovea.kernel.DetectKernels.CELL_SIDE;

import dev.fovea.detect.Scratch.Slot;
import dev.fovea.kernel.DetectKernels;

/** Compares a template's cells with the scene under a pose, allowing for other light and for hidden parts. */
final class Comparer {
    /** The squared gradient, in grey levels a pixel, at which a cell counts half. */
    private static final float FLAT = T.f("flat", 9);

    private static final float HUE = T.f("hue", 0.12);

    private final Pyramid pyramid;
    private final DetectKernels kernels;
    private final Scratch scratch;

    Comparer(Pyramid pyramid, DetectKernels kernels, Scratch scratch) {
        this.pyramid = pyramid;
        this.kernels = kernels;
        this.scratch = scratch;
    }

    /** Weighted sums from which to regress the scene's values on the template's. */
    private static final class Moments {
        float weight;
        float own;
        float seen;
        float ownSquares;
        float seenSquares;
        float products;

        void add(float a, float b, float w) {
            weight += w;
            own += w * a;
            seen += w * b;
            ownSquares += w * a * a;
            seenSquares += w * b * b;
            products += w * a * b;
        }

        float mean(float sum) {
            return sum / (weight + 1e-6f);
        }

        float ownVariance() {
            return Math.max(0, mean(ownSquares) - mean(own) * mean(own));
        }

        float seenVariance() {
            return Math.max(0, mean(seenSquares) - mean(seen) * mean(seen));
        }

        float covariance() {
            return mean(products) - mean(own) * mean(seen);
        }
    }

    /** Sets the cues that come from cells, and each cell's evidence. */
    void measure(Hypothesis hypothesis, Template template) {
        int cells = template.cells();
        Rasters rasters = new Rasters(Math.max(1, cells), CELL_SIDE, CELL_SIDE, scratch);
        int lanes = rasters.lanes;
        Level level = pyramid.nearest(hypothesis.pose.scale() / template.resolution());
        float[] share = new float[cells];
        float whole = 1e-6f;
        float inFrame = 0;
        for (int i = 0; i < cells; i++) {
            boolean seen = hypothesis.pose.place(
                    rasters, i, level, template.x()[i], template.y()[i], 1 / template.resolution(), 0);
            share[i] = seen ? template.weights()[i] / DetectKernels.CELL_GRADIENTS : 0;
            whole += template.weights()[i] / DetectKernels.CELL_GRADIENTS;
            inFrame += share[i];
        }
        float[] sums = scratch.floats(Slot.SUMS, 5 * lanes);
        if (cells > 0) {
            kernels.compareCells(rasters.sample(level, kernels), template.gradients(), lanes, sums);
        }
        hypothesis.set(Cue.IN_FRAME, inFrame / whole);
        float[] agreement = compareGradients(hypothesis, template, sums, lanes, share);
        compareColors(hypothesis, template, sums, lanes, share, agreement, whole);
    }

    private static float[] compareGradients(
            Hypothesis hypothesis, Template template, float[] sums, int lanes, float[] share) {
        float[] own = template.own();
        float ownEnergy = 1;
        float seenEnergy = 1;
        float product = 0;
        for (int i = 0; i < share.length; i++) {
            if (share[i] > 0) {
                product += sums[i];
                ownEnergy += own[lanes + i];
                seenEnergy += sums[lanes + i];
            }
        }
        hypothesis.set(Cue.GRADIENTS, product / Math.sqrt((double) ownEnergy * seenEnergy));
        hypothesis.set(Cue.CONTRAST_CHANGE, Math.abs(Math.log(seenEnergy / ownEnergy)) / 2);
        float gain = Math.clamp(ownEnergy / seenEnergy, 0.25f, 8);
        Halves halves = new Halves();
        float[] agreement = new float[share.length];
        float close = 0;
        for (int i = 0; i < share.length; i++) {
            float floor = FLAT * template.weights()[i];
            float a = own[lanes + i];
            float b = gain * sums[lanes + i];
            // A cell counts as much as it has texture on either side, so texture on a plain object speaks against it.
            float correlation = sums[i] * (float) Math.sqrt(gain / ((a + floor / 4) * (b + floor / 4)));
            float salience = share[i] * (a + b) / (a + b + 2 * floor);
            halves.add(template.x()[i], template.y()[i], correlation, salience);
            agreement[i] = correlation;
            float excess = Math.max(0, correlation);
            close += salience * excess * excess * excess * excess;
        }
        hypothesis.set(Cue.CELLS, halves.mean(2));
        hypothesis.set(Cue.CELLS_HALF, halves.best(2));
        hypothesis.set(Cue.CLOSE_CELLS, close / (halves.weight() + 2));
        hypothesis.set(Cue.TEXTURE, ownEnergy / (ownEnergy + 100f * 16 * share.length));
        return smoothed(agreement, template);
    }

    private static float[] smoothed(float[] values, Template template) {
        float[] smooth = new float[values.length];
        int[] beside = template.neighbors();
        for (int i = 0; i < values.length; i++) {
            smooth[i] = (values[i]
                            + values[beside[4 * i]]
                            + values[beside[4 * i + 1]]
                            + values[beside[4 * i + 2]]
                            + values[beside[4 * i + 3]])
                    / 5;
        }
        return smooth;
    }

    private static void compareColors(
            Hypothesis hypothesis,
            Template template,
            float[] sums,
            int lanes,
            float[] share,
            float[] agreement,
            float whole) {
        int cells = share.length;
        float[] own = colors(template.own(), template, lanes);
        float[] seen = colors(sums, template, lanes);
        Moments[] moments = {new Moments(), new Moments(), new Moments()};
        for (int i = 0; i < cells; i++) {
            // The light is judged mostly where the gradients agree, as other cells may be hidden.
            float trust = Math.max(0, agreement[i]);
            for (int c = 0; c < 3; c++) {
                moments[c].add(own[3 * i + c], seen[3 * i + c], share[i] * (T.trust + trust * trust));
            }
        }
        Moments luma = moments[0];
        Moments red = moments[1];
        Moments yellow = moments[2];
        float ownChroma = red.ownVariance() + yellow.ownVariance();
        float seenChroma = red.seenVariance() + yellow.seenVariance();
        boolean grey = red.mean(red.ownSquares + yellow.ownSquares) < 1e-5f
                || red.mean(red.seenSquares + yellow.seenSquares) < 1e-5f;
        float shade = luma.covariance() / (float) Math.sqrt((luma.ownVariance() + 25) * (luma.seenVariance() + 25));
        hypothesis.set(Cue.SHADE, shade);
        hypothesis.set(Cue.BRIGHTNESS_CHANGE, Math.abs(Math.log((luma.seen + 1e-3) / (luma.own + 1e-3))));
        hypothesis.set(
                Cue.CHROMA,
                grey
                        ? 0
                        : (red.covariance() + yellow.covariance())
                                / Math.sqrt((ownChroma + 0.003) * (seenChroma + 0.003)));
        hypothesis.set(
                Cue.CHROMA_MISFIT,
                grey
                        ? 0
                        : 1
                                - (2 * (red.covariance() + yellow.covariance()) + 0.005)
                                        / (ownChroma + seenChroma + 0.005));
        float redShift = red.mean(red.seen - red.own);
        float yellowShift = yellow.mean(yellow.seen - yellow.own);
        // Lamps differ mostly from warm to cold, which moves both channels together.
        float warmth = 0.5f * redShift + 0.866f * yellowShift;
        float tint = 0.866f * redShift - 0.5f * yellowShift;
        float ownSaturation = (float) Math.sqrt(red.mean(red.ownSquares + yellow.ownSquares));
        hypothesis.set(Cue.WARMTH, grey ? 0 : Math.log(1 + Math.abs(warmth) / (0.1 + 0.2 * ownSaturation)));
        hypothesis.set(Cue.TINT, grey ? 0 : Math.log(1 + Math.abs(tint) / (0.05 + 0.1 * ownSaturation)));

        hypothesis.set(Cue.SATURATION, ownSaturation);
        hypothesis.set(
                Cue.RECOLORED,
                grey
                        ? 0
                        : recoloring(
                                own,
                                seen,
                                share,
                                agreement,
                                Math.clamp(warmth, -T.cool, T.warm),
                                Math.clamp(tint, -T.tint, T.tint)));
        float contrast = Math.clamp((luma.covariance() + 100) / (luma.ownVariance() + 100), 0.3f, 2.5f);
        float vividness =
                Math.clamp((red.covariance() + yellow.covariance() + 0.01f) / (ownChroma + 0.01f), 0.6f, 1.6f);
        float lumaSpread = 0.1f * luma.mean(luma.seen) + 0.2f * contrast * (float) Math.sqrt(luma.ownVariance());
        float hueSpread = HUE * HUE + 0.05f * ownChroma;
        Halves alike = new Halves();
        float[] evidence = new float[cells];
        float wrongHue = 0;
        float trusted = 1;
        for (int i = 0; i < cells; i++) {
            float dl =
                    (seen[3 * i] - luma.mean(luma.seen) - contrast * (own[3 * i] - luma.mean(luma.own))) / lumaSpread;
            float dr = seen[3 * i + 1] - red.mean(red.seen) - vividness * (own[3 * i + 1] - red.mean(red.own));
            float dy =
                    seen[3 * i + 2] - yellow.mean(yellow.seen) - vividness * (own[3 * i + 2] - yellow.mean(yellow.own));
            float hue = grey ? 0 : (dr * dr + dy * dy) / hueSpread;
            float likeness = 1 / (1 + 0.5f * dl * dl + hue);
            alike.add(template.x()[i], template.y()[i], likeness, share[i]);
            evidence[i] = likeness;
            float trust = share[i] * Math.max(0, agreement[i]);
            wrongHue += trust * hue * hue / (16 + hue * hue);
            trusted += trust;
        }
        hypothesis.set(Cue.ALIKE, alike.mean(1));
        hypothesis.set(Cue.ALIKE_HALF, alike.best(1));
        hypothesis.set(Cue.WRONG_HUE, wrongHue / trusted);
        evidence = smoothed(evidence, template);
        float visible = 0;
        for (int i = 0; i < cells; i++) {
            evidence[i] = share[i] * (evidence[i] + agreement[i] - T.vis);
            visible += evidence[i] > 0 ? share[i] : 0;
        }
        hypothesis.evidence = evidence;
        hypothesis.visible = visible / whole;
        hypothesis.set(Cue.VISIBLE, hypothesis.visible);
    }

    /** Returns the share of the colour, in cells whose gradients agree, that no change of lamp or vividness explains. */
    private static float recoloring(
            float[] own, float[] seen, float[] share, float[] agreement, float warmth, float tint) {
        float best = 1;
        for (float lamp = 0; lamp <= 1; lamp += 0.5f) {
            float redShift = lamp * (0.5f * warmth + 0.866f * tint);
            float yellowShift = lamp * (0.866f * warmth - 0.5f * tint);
            float ownSquares = 0;
            float seenSquares = 0;
            float products = 0;
            float trusted = 1e-3f;
            for (int i = 0; i < share.length; i++) {
                float trust = share[i] * (0.02f + agreement[i] * Math.max(0, agreement[i]));
                float red = seen[3 * i + 1] - redShift;
                float yellow = seen[3 * i + 2] - yellowShift;
                ownSquares += trust * (own[3 * i + 1] * own[3 * i + 1] + own[3 * i + 2] * own[3 * i + 2]);
                seenSquares += trust * (red * red + yellow * yellow);
                products += trust * (own[3 * i + 1] * red + own[3 * i + 2] * yellow);
                trusted += trust;
            }
            float gain = Math.clamp((products + 1e-6f) / (ownSquares + 1e-6f), 0.6f, 1.7f);
            float both = seenSquares + gain * gain * ownSquares;
            best = Math.min(best, (both - 2 * gain * products) / (both + T.pale * trusted));
        }
        return best;
    }

    /** Returns each cell's brightness, and its two opponent channels relative to that. */
    private static float[] colors(float[] sums, Template template, int lanes) {
        float[] colors = new float[3 * template.cells()];
        for (int i = 0; i < template.cells(); i++) {
            float brightness = sums[2 * lanes + i] + Describer.DARK * template.weights()[i];
            colors[3 * i] = brightness / template.weights()[i];
            colors[3 * i + 1] = sums[3 * lanes + i] / brightness;
            colors[3 * i + 2] = sums[4 * lanes + i] / brightness;
        }
        return colors;
    }
}
