package dev.fovea.segment;

/** How much likelier each colour is on the object than on the backdrop, by two smoothed histograms. */
final class ColorOdds {
    private static final int BINS = 32;
    private static final int CELLS = BINS * BINS * BINS;

    /** The probability of a colour that was not seen. */
    private static final float UNSEEN = 2e-5f;

    private ColorOdds() {}

    /** Adds a multiple of each pixel's log odds to its gain, given colours that are near 0 on the backdrop. */
    static void add(Colors colors, Region object, Region backdrop, float weight, float[] gains) {
        int[] cells = new int[colors.pixels()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (bin(colors.tone[i]) * BINS + bin(colors.redness[i])) * BINS + bin(colors.yellowness[i]);
        }
        float[] odds = shares(cells, object);
        float[] ofBackdrop = shares(cells, backdrop);
        for (int cell = 0; cell < CELLS; cell++) {
            odds[cell] = odds[cell] == ofBackdrop[cell]
                    ? 0
                    : (float) Math.log((odds[cell] + UNSEEN) / (ofBackdrop[cell] + UNSEEN));
        }
        for (int i = 0; i < cells.length; i++) {
            gains[i] += weight * odds[cells[i]];
        }
    }

    /** Bins are finest near the backdrop's colour, where the two are hardest to tell apart. */
    private static int bin(float value) {
        int bin = (int) (BINS / 2f + 8 * value / (float) Math.sqrt(Math.abs(value) + 0.15f));
        return Math.max(1, Math.min(BINS - 2, bin));
    }

    private static float[] shares(int[] cells, Region region) {
        float[] shares = new float[CELLS];
        float unit = 1f / Math.max(1, region.area());
        for (int i = 0; i < cells.length; i++) {
            shares[cells[i]] += region.has(i) ? unit : 0;
        }
        return smoothed(smoothed(smoothed(shares, 1), BINS), BINS * BINS);
    }

    private static float[] smoothed(float[] shares, int stride) {
        float[] smoothed = new float[CELLS];
        for (int cell = stride; cell < CELLS - stride; cell++) {
            smoothed[cell] = (shares[cell - stride] + 2 * shares[cell] + shares[cell + stride]) / 4;
        }
        return smoothed;
    }
}
