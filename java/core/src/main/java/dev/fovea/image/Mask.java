package dev.fovea.image;

import java.util.Arrays;
import java.util.List;

/** An immutable set of pixels: the part of an image that shows an object. */
public final class Mask {
    private static final float HALF = 127.5f;

    private final boolean[] inside;
    private final int width;
    private final int height;

    /** Says of each pixel whether it belongs to a mask. */
    @FunctionalInterface
    public interface Rule {
        /** Returns whether a pixel belongs. */
        boolean test(int x, int y);
    }

    private Mask(int width, int height) {
        this.inside = new boolean[Layout.pixels(width, height)];
        this.width = width;
        this.height = height;
    }

    /** Returns the pixels that a rule accepts. */
    public static Mask of(int width, int height, Rule rule) {
        Mask mask = new Mask(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                mask.inside[y * width + x] = rule.test(x, y);
            }
        }
        return mask;
    }

    /** Returns the pixels that are more opaque than not. */
    public static Mask ofAlpha(Image image) {
        return of(image.width(), image.height(), (x, y) -> image.alpha(x, y) > HALF);
    }

    /** Returns the pixels whose centres lie in a polygon. */
    public static Mask ofPolygon(int width, int height, List<Point> polygon) {
        Mask mask = new Mask(width, height);
        double[] crossings = new double[polygon.size()];
        Box rows = Box.around(polygon).grown(1).intersection(new Box(0, 0, width, height));
        for (int y = rows.y(); y < rows.bottom(); y++) {
            int count = 0;
            for (int i = 0; i < polygon.size(); i++) {
                Point a = polygon.get(i);
                Point b = polygon.get((i + 1) % polygon.size());
                if ((a.y() <= y + 0.5) != (b.y() <= y + 0.5)) {
                    crossings[count++] = a.x() + (y + 0.5 - a.y()) / (b.y() - a.y()) * (b.x() - a.x());
                }
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 0; i + 1 < count; i += 2) {
                int from = Math.clamp(Math.round(crossings[i]), 0, width);
                int to = Math.clamp(Math.round(crossings[i + 1]), 0, width);
                Arrays.fill(mask.inside, y * width + from, y * width + to, true);
            }
        }
        return mask;
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns whether a pixel belongs. None beyond the edges does. */
    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && inside[y * width + x];
    }

    /** Counts the pixels that belong. */
    public int area() {
        int area = 0;
        for (boolean belongs : inside) {
            area += belongs ? 1 : 0;
        }
        return area;
    }

    /** Returns the smallest box around the pixels that belong, which has no area if none does. */
    public Box bounds() {
        int left = width;
        int right = 0;
        int top = height;
        int bottom = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (inside[y * width + x]) {
                    left = Math.min(left, x);
                    right = Math.max(right, x + 1);
                    top = Math.min(top, y);
                    bottom = y + 1;
                }
            }
        }
        return right == 0 ? new Box(0, 0, 0, 0) : new Box(left, top, right - left, bottom - top);
    }

    /**
     * Returns a simplified polygon around the mask, without its holes: the outer edge of its one large part, or the
     * convex hull of several. It is empty for an empty mask.
     */
    public List<Point> outline() {
        return Contours.outline(this);
    }
}
