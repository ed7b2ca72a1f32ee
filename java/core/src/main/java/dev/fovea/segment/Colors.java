package dev.fovea.segment;

import dev.fovea.image.Image;
import java.util.Arrays;

/**
 * A picture as the logarithm of its brightness and two logarithms of ratios of its channels. Exposure and white
 * balance then only shift the values, and a shadow changes little but the first.
 */
final class Colors {
    /** Added before taking logarithms, as the darkest levels are mostly noise. */
    private static final float BLACK = 20;

    /** A change of hue says more about an object than one of brightness, which may be a shadow or glare. */
    private static final float HUE_WEIGHT = 2;

    /** An ordinary shadow takes up to half of the light. */
    private static final float DEEPEST_SHADOW = -0.7f;

    private static final float[] LOGS = new float[256];

    static {
        for (int level = 0; level < LOGS.length; level++) {
            LOGS[level] = (float) Math.log(level + BLACK);
        }
    }

    final int width;
    final int height;
    final float[] tone;
    final float[] redness;
    final float[] yellowness;

    Colors(int width, int height, float[] tone, float[] redness, float[] yellowness) {
        this.width = width;
        this.height = height;
        this.tone = tone;
        this.redness = redness;
        this.yellowness = yellowness;
    }

    static Colors of(Patch patch) {
        Image image = patch.image();
        byte[] samples = (byte[]) image.samples();
        int pixels = patch.width() * patch.height();
        Colors colors =
                new Colors(patch.width(), patch.height(), new float[pixels], new float[pixels], new float[pixels]);
        for (int i = 0, at = 0; i < pixels; i++, at += image.format().samples()) {
            float red = LOGS[samples[at] & 0xff];
            float green = LOGS[samples[at + 1] & 0xff];
            float blue = LOGS[samples[at + 2] & 0xff];
            colors.tone[i] = (red + 2 * green + blue) / 4;
            colors.redness[i] = HUE_WEIGHT * (red - green);
            colors.yellowness[i] = HUE_WEIGHT * ((red + green) / 2 - blue);
        }
        return colors;
    }

    int pixels() {
        return tone.length;
    }

    float squaredDistance(int i, int j) {
        return squaredDistance(i, this, j);
    }

    float squaredDistance(int i, Colors other, int j) {
        float t = tone[i] - other.tone[j];
        float r = redness[i] - other.redness[j];
        float y = yellowness[i] - other.yellowness[j];
        return t * t + r * r + y * y;
    }

    /** Returns the picture without its finest noise. No kernel is used, so every back end cuts out the same pixels. */
    Colors softened() {
        return new Colors(width, height, soften(tone), soften(redness), soften(yellowness));
    }

    private float[] soften(float[] values) {
        float[] soft = new float[values.length];
        float[] row = new float[width + 2];
        for (int y = 0, at = 0; y < height; y++, at += width) {
            int above = y > 0 ? at - width : at;
            int below = y < height - 1 ? at + width : at;
            for (int x = 0; x < width; x++) {
                row[x + 1] = values[above + x] + 2 * values[at + x] + values[below + x];
            }
            row[0] = row[1];
            row[width + 1] = row[width];
            for (int x = 0; x < width; x++) {
                soft[at + x] = (row[x] + 2 * row[x + 1] + row[x + 2]) / 16;
            }
        }
        return soft;
    }

    Colors minus(Colors other) {
        return new Colors(
                width,
                height,
                minus(tone, other.tone),
                minus(redness, other.redness),
                minus(yellowness, other.yellowness));
    }

    Colors minusMedianOf(Region region) {
        return new Colors(
                width,
                height,
                minusMedian(tone, region),
                minusMedian(redness, region),
                minusMedian(yellowness, region));
    }

    private static float[] minusMedian(float[] values, Region region) {
        float[] median = new float[values.length];
        Arrays.fill(median, region.quantile(values, 0.5));
        return minus(values, median);
    }

    /** Returns each pixel's distance from 0. */
    float[] lengths() {
        float[] lengths = new float[pixels()];
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = (float) Math.sqrt(tone[i] * tone[i] + squaredHue(i));
        }
        return lengths;
    }

    /** Returns whether a colour, which is relative to the backdrop's, could be that backdrop in or out of a shadow. */
    boolean isShadow(int i) {
        return tone[i] > DEEPEST_SHADOW && isDimmed(i);
    }

    /** Returns likewise whether it could be that backdrop darkened by any amount, which black things are too. */
    boolean isDimmed(int i) {
        float slack = 0.1f + 0.3f * Math.abs(tone[i]);
        return tone[i] < 0.1f && squaredHue(i) < slack * slack;
    }

    float squaredHue(int i) {
        return redness[i] * redness[i] + yellowness[i] * yellowness[i];
    }

    private static float[] minus(float[] a, float[] b) {
        float[] difference = new float[a.length];
        for (int i = 0; i < a.length; i++) {
            difference[i] = a[i] - b[i];
        }
        return difference;
    }

    /** Returns the smooth colours that a region's pixels suggest for the whole picture. */
    Colors spreadFrom(Region known) {
        float[] weights = known.toFloats();
        return new Colors(
                width,
                height,
                Inpainting.fill(tone, weights, width, height),
                Inpainting.fill(redness, weights, width, height),
                Inpainting.fill(yellowness, weights, width, height));
    }
}
