package dev.fovea.datasets.histogram;

import dev.fovea.View;
import dev.fovea.image.Image;
import java.util.List;

/**
 * The baseline that people build on OpenCV: a 24×8×8 histogram of hue, saturation and value, the Bhattacharyya
 * distance, and the nearest view. Transparent pixels are left out.
 */
public final class ColorHistograms {
    private static final int HUES = 24;
    private static final int LEVELS = 8;
    private static final int CELLS = HUES * LEVELS * LEVELS;

    private final List<String> labels;

    /** For each cell, the square root of each view's share. */
    private final float[][] roots;

    /** Learns some views. */
    public ColorHistograms(List<View> views) {
        labels = views.stream().map(View::label).toList();
        roots = new float[CELLS][views.size()];
        for (int view = 0; view < views.size(); view++) {
            float[] histogram = rootShares(views.get(view).image());
            for (int cell = 0; cell < CELLS; cell++) {
                roots[cell][view] = histogram[cell];
            }
        }
    }

    /** Returns the label of the nearest view. */
    public String identify(Image image) {
        float[] query = rootShares(image);
        float[] coefficients = new float[labels.size()];
        for (int cell = 0; cell < CELLS; cell++) {
            for (int view = 0; query[cell] > 0 && view < coefficients.length; view++) {
                coefficients[view] += query[cell] * roots[cell][view];
            }
        }
        int best = 0;
        for (int view = 1; view < coefficients.length; view++) {
            best = coefficients[view] > coefficients[best] ? view : best;
        }
        return labels.get(best);
    }

    private static float[] rootShares(Image image) {
        float[] counts = new float[CELLS];
        int total = 0;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                if (image.alpha(x, y) >= 128) {
                    counts[cell(image.red(x, y), image.green(x, y), image.blue(x, y))]++;
                    total++;
                }
            }
        }
        for (int cell = 0; cell < CELLS; cell++) {
            counts[cell] = (float) Math.sqrt(counts[cell] / Math.max(1, total));
        }
        return counts;
    }

    /** Rounds as 8-bit HSV does: hue to two degrees, and saturation to 255 steps. */
    private static int cell(float red, float green, float blue) {
        float value = Math.max(red, Math.max(green, blue));
        float range = value - Math.min(red, Math.min(green, blue));
        float sixths = value == red ? green - blue : value == green ? blue - red + 2 * range : red - green + 4 * range;
        int hue = range == 0 ? 0 : Math.floorMod(Math.round(30 * sixths / range), 180);
        int saturation = range == 0 ? 0 : Math.round(255 * range / value);
        return (hue * HUES / 180 * LEVELS + saturation * LEVELS / 256) * LEVELS + ((int) value) * LEVELS / 256;
    }
}
