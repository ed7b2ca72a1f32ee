package dev.fovea.segment;

import dev.fovea.image.Box;
import dev.fovea.image.Mask;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Tells a backdrop from the rest of a cover, a label or a crop, in which some detail happens to stand out. */
final class Artwork {
    /** A stroke is a mark if it has this much contrast, and several times what is usual around the object. */
    private static final float LEAST_MARK = 0.12f;

    /** Grain, crumbs and the edges of glare mark less than this share of a backdrop; lettering marks more. */
    private static final double LETTERED = 0.02;

    /** Marks outside the object, for each one on it: too few to matter, and too many for it to be the subject. */
    private static final double FEW_BESIDE = 0.1;

    private static final double MANY_BESIDE = 12;

    private static final double FULL_FRAME = 0.85;
    private static final double ACROSS = 0.98;
    private static final double BROAD = 0.7;
    private static final int INSET = 3;
    private static final double RAGGED = 1.5;

    private static final double RECTANGULAR = 0.97;

    private Artwork() {}

    /** Returns whether what lies around an object is a backdrop, and not more of the same picture. */
    static boolean isBackdrop(Survey survey, Region object) {
        Region filled = object.filled();
        Region body = filled.eroded().eroded().dilated().dilated();
        if (isPanel(body) || (!survey.isPlain() && isStripe(body)) || isLace(filled)) {
            return false;
        }
        Region rest = filled.grown(4).complement();
        float[] strokes = strokes(survey.colors());
        float mark = Math.max(LEAST_MARK, 3 * rest.quantile(strokes, 0.8));
        int outside = rest.and(i -> strokes[i] > mark).area();
        int inside = filled.and(i -> strokes[i] > mark).area();
        boolean lettered = outside > LETTERED * rest.area() && outside > FEW_BESIDE * inside;
        boolean detail = filled.area() < LETTERED * object.pixels() && outside > MANY_BESIDE * inside;
        Box middle = new Box(object.width / 4, object.height / 4, object.width / 2, object.height / 2);
        boolean aside = filled.bounds().intersection(middle).area() == 0 && outside > inside;
        return !lettered && !detail && !aside;
    }

    /** An upright rectangle that nearly fills the picture is a cover with a margin. */
    private static boolean isPanel(Region object) {
        long bounds = object.bounds().area();
        return bounds >= FULL_FRAME * object.pixels() && object.area() >= RECTANGULAR * bounds;
    }

    /** A square-ended stripe from one edge to the other is part of a design, unless a catalogue has cropped it so. */
    private static boolean isStripe(Region object) {
        Box bounds = object.bounds();
        Mask mask = object.toMask();
        boolean upright = bounds.height() >= ACROSS * object.height
                && IntStream.of(bounds.y() + INSET, bounds.bottom() - 1 - INSET)
                        .allMatch(y -> isBroad(bounds.x(), bounds.right(), x -> mask.contains(x, y)));
        boolean level = bounds.width() >= ACROSS * object.width
                && IntStream.of(bounds.x() + INSET, bounds.right() - 1 - INSET)
                        .allMatch(x -> isBroad(bounds.y(), bounds.bottom(), y -> mask.contains(x, y)));
        return upright || level;
    }

    private static boolean isBroad(int from, int to, IntPredicate covered) {
        return IntStream.range(from, to).filter(covered).count() >= BROAD * (to - from);
    }

    /** Lettering that touches a drawing makes one large shape with a very long outline. */
    private static boolean isLace(Region object) {
        Box bounds = object.bounds();
        int outline = object.area() - object.eroded().area();
        return 2 * bounds.area() > object.pixels() && outline > RAGGED * 2 * (bounds.width() + bounds.height());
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
