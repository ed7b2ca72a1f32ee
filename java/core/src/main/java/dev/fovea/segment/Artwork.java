package dev.fovea.segment;

/** Tells a backdrop from the rest of a cover, a label or a crop, in which some detail happens to stand out. */
final class Artwork {
    /** A stroke is a mark if it has this much contrast, and several times what is usual around the object. */
    private static final float LEAST_MARK = 0.12f;

    /** Grain, crumbs and the edges of glare mark less than this share of a backdrop; lettering marks more. */
    private static final double LETTERED = 0.02;

    /** Marks outside the object, for each one on it: too few to matter, and too many for it to be the subject. */
    private static final double FEW_BESIDE = 0.1;

    private static final double MANY_BESIDE = 12;

    /** An upright rectangle that fills this much of the picture is a cover with a margin. */
    private static final double FULL_FRAME = 0.85;

    private static final double RECTANGULAR = 0.97;

    private Artwork() {}

    /** Returns whether what lies around an object is a backdrop, and not more of the same picture. */
    static boolean isBackdrop(Colors colors, Region object) {
        Region filled = object.filled();
        long bounds = filled.bounds().area();
        if (bounds >= FULL_FRAME * object.pixels() && filled.area() >= RECTANGULAR * bounds) {
            return false;
        }
        Region rest = filled.grown(4).complement();
        float[] strokes = strokes(colors);
        float mark = Math.max(LEAST_MARK, 3 * rest.quantile(strokes, 0.8));
        int outside = rest.and(i -> strokes[i] > mark).area();
        int inside = filled.and(i -> strokes[i] > mark).area();
        boolean lettered = outside > LETTERED * rest.area() && outside > FEW_BESIDE * inside;
        boolean detail = filled.area() < LETTERED * object.pixels() && outside > MANY_BESIDE * inside;
        return !lettered && !detail;
    }

    /** Returns by how much each pixel is lighter or darker than both of those a few pixels to either side. */
    private static float[] strokes(Colors colors) {
        float[] tone = colors.tone;
        float[] strokes = new float[tone.length];
        for (int reach = 3; reach <= 6; reach *= 2) {
            int down = reach * colors.width;
            for (int y = reach; y < colors.height - reach; y++) {
                for (int x = reach, i = y * colors.width + x; x < colors.width - reach; x++, i++) {
                    strokes[i] = Math.max(strokes[i], Math.max(ridge(tone, i, reach), ridge(tone, i, down)));
                }
            }
        }
        return strokes;
    }

    private static float ridge(float[] tone, int pixel, int offset) {
        float before = tone[pixel] - tone[pixel - offset];
        float after = tone[pixel] - tone[pixel + offset];
        return Math.max(Math.min(before, after), -Math.max(before, after));
    }
}
