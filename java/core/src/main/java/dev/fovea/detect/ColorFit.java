package dev.fovea.detect;

/**
 * Fits the change of light between a template's cells and the scene's, and measures what that leaves unexplained. A
 * cell's colour is its brightness, and its two opponent channels relative to that. Where either picture is grey, colour
 * counts neither for nor against.
 */
final class ColorFit {
    /** The direction, among the two opponent channels, in which a warmer lamp moves every colour. */
    private static final float WARM_RED = 0.5f;

    private static final float WARM_YELLOW = 0.866f;

    /** How far a lamp may move colours: to the cold side, to the warm side, and across. */
    private static final float COLDEST = -0.3f;

    private static final float WARMEST = 0.55f;
    private static final float MOST_TINT = 0.06f;

    /** The share of the colour that cameras and gloss leave unexplained even on the right object. */
    private static final float USUAL_RECOLORING = 0.15f;

    private final float[] own;
    private final float[] seen;
    private final float[] share;
    private final float[] agreement;
    private final Moments luma = new Moments();
    private final Moments red = new Moments();
    private final Moments yellow = new Moments();
    private final boolean grey;
    private float wrongHue;

    /** The weighted means and variances of one channel, in the template and in the scene. */
    private static final class Moments {
        float own;
        float seen;
        float ownVariance;
        float seenVariance;
        float covariance;

        void add(float a, float b, float weight) {
            own += weight * a;
            seen += weight * b;
            ownVariance += weight * a * a;
            seenVariance += weight * b * b;
            covariance += weight * a * b;
        }

        void finish(float weight) {
            own /= weight;
            seen /= weight;
            ownVariance = Math.max(0, ownVariance / weight - own * own);
            seenVariance = Math.max(0, seenVariance / weight - seen * seen);
            covariance = covariance / weight - own * seen;
        }

        float residual(float a, float b, float gain) {
            return b - seen - gain * (a - own);
        }
    }

    /**
     * Fits three values a cell.
     *
     * @param share how much each cell counts
     * @param agreement how well each cell's gradients agree
     */
    ColorFit(float[] own, float[] seen, float[] share, float[] agreement) {
        this.own = own;
        this.seen = seen;
        this.share = share;
        this.agreement = agreement;
        float total = 1e-6f;
        for (int i = 0; i < share.length; i++) {
            float trust = trust(i);
            luma.add(own[3 * i], seen[3 * i], trust);
            red.add(own[3 * i + 1], seen[3 * i + 1], trust);
            yellow.add(own[3 * i + 2], seen[3 * i + 2], trust);
            total += trust;
        }
        luma.finish(total);
        red.finish(total);
        yellow.finish(total);
        grey = Math.min(ownSquares(), seenSquares(0, 0)) < 1e-5f;
    }

    /** The light is judged mostly where the gradients agree, as other cells may be hidden. */
    private float trust(int cell) {
        return share[cell] * (0.03f + (agreement[cell] > 0 ? agreement[cell] * agreement[cell] : 0));
    }

    private float ownChroma() {
        return red.ownVariance + yellow.ownVariance;
    }

    private float seenChroma() {
        return red.seenVariance + yellow.seenVariance;
    }

    private float sharedChroma() {
        return red.covariance + yellow.covariance;
    }

    private float ownSquares() {
        return ownChroma() + red.own * red.own + yellow.own * yellow.own;
    }

    private float seenSquares(float redShift, float yellowShift) {
        return seenChroma()
                + (red.seen - redShift) * (red.seen - redShift)
                + (yellow.seen - yellowShift) * (yellow.seen - yellowShift);
    }

    /** Returns the correlation of the cells' brightness. */
    float shade() {
        return luma.covariance / (float) Math.sqrt((luma.ownVariance + 25) * (luma.seenVariance + 25));
    }

    /** Returns how like its relit self each cell looks, from 0 to 1. */
    float[] likeness() {
        float contrast = Math.clamp((luma.covariance + 100) / (luma.ownVariance + 100), 0.3f, 2.5f);
        float vividness = Math.clamp((sharedChroma() + 0.01f) / (ownChroma() + 0.01f), 0.6f, 1.6f);
        float perLuma = 1 / (1 + 0.1f * luma.seen + 0.2f * contrast * (float) Math.sqrt(luma.ownVariance));
        float perHue = grey ? 0 : 1 / (0.0144f + 0.05f * ownChroma());
        float[] likeness = new float[share.length];
        float wrong = 0;
        float agreeing = 1;
        for (int i = 0; i < share.length; i++) {
            float light = perLuma * luma.residual(own[3 * i], seen[3 * i], contrast);
            float a = red.residual(own[3 * i + 1], seen[3 * i + 1], vividness);
            float b = yellow.residual(own[3 * i + 2], seen[3 * i + 2], vividness);
            float hue = perHue * (a * a + b * b);
            float weight = agreement[i] > 0 ? share[i] * agreement[i] : 0;
            likeness[i] = 1 / (1 + 0.5f * light * light + hue);
            wrong += weight * hue * hue / (16 + hue * hue);
            agreeing += weight;
        }
        wrongHue = wrong / agreeing;
        return likeness;
    }

    /** Sets the cues of colour, once {@link #likeness} has led to the visible share. */
    void setCues(Hypothesis hypothesis) {
        float warmth = WARM_RED * (red.seen - red.own) + WARM_YELLOW * (yellow.seen - yellow.own);
        float tint = WARM_YELLOW * (red.seen - red.own) - WARM_RED * (yellow.seen - yellow.own);
        double leeway = 0.05 + 0.1 * Math.sqrt(ownSquares());
        hypothesis.set(
                Cue.CHROMA, grey ? 0 : sharedChroma() / Math.sqrt((ownChroma() + 0.003) * (seenChroma() + 0.003)));
        hypothesis.set(Cue.WARMTH, grey ? 0 : Math.log(1 + Math.abs(warmth) / (2 * leeway)));
        hypothesis.set(Cue.TINT, grey ? 0 : Math.log(1 + Math.abs(tint) / leeway));
        hypothesis.set(Cue.RECOLORED, grey ? 0 : Math.max(0, recoloring(warmth, tint) - USUAL_RECOLORING));
        hypothesis.set(Cue.WRONG_HUE, wrongHue * hypothesis.get(Cue.VISIBLE));
    }

    /** Returns the share of the colour that no plausible change of lamp and vividness explains. */
    private float recoloring(float warmth, float tint) {
        float warmer = Math.clamp(warmth, COLDEST, WARMEST);
        float tinted = Math.clamp(tint, -MOST_TINT, MOST_TINT);
        float best = 1;
        for (int halves = 0; halves <= 2; halves++) {
            float redShift = 0.5f * halves * (WARM_RED * warmer + WARM_YELLOW * tinted);
            float yellowShift = 0.5f * halves * (WARM_YELLOW * warmer - WARM_RED * tinted);
            float products =
                    sharedChroma() + red.own * (red.seen - redShift) + yellow.own * (yellow.seen - yellowShift);
            float gain = Math.clamp(products / ownSquares(), 0.6f, 1.7f);
            float both = seenSquares(redShift, yellowShift) + gain * gain * ownSquares();
            // The constant keeps the faint colours of a nearly grey object from counting.
            best = Math.min(best, (both - 2 * gain * products) / (both + 0.04f));
        }
        return best;
    }
}
