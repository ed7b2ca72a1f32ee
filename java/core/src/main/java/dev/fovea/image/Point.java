package dev.fovea.image;

import java.util.List;

/**
 * A position in an image. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
 *
 * @param x pixels from the left edge
 * @param y pixels from the top edge
 */
public record Point(double x, double y) {
    /** Returns the corners of the smallest convex polygon around some points, of which there are three or more. */
    public static List<Point> hull(List<Point> points) {
        return Contours.hull(points);
    }
}
