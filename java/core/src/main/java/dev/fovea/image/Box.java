package dev.fovea.image;

import java.util.List;

/**
 * An upright rectangle of whole pixels. The origin is the top left corner of the image, and y points down.
 *
 * @param x the leftmost column
 * @param y the top row
 * @param width the number of columns
 * @param height the number of rows
 */
public record Box(int x, int y, int width, int height) {
    /** Checks that the size is not negative and that the far edges fit an {@code int}. */
    public Box {
        if (width < 0 || height < 0 || (long) x + width > Integer.MAX_VALUE || (long) y + height > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("not a valid box: " + x + "," + y + "," + width + "," + height);
        }
    }

    /** Returns the box around some points, rounded to whole pixels; an empty box for no points. */
    public static Box around(List<Point> points) {
        if (points.isEmpty()) {
            return new Box(0, 0, 0, 0);
        }
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (Point point : points) {
            left = Math.min(left, (int) Math.round(point.x()));
            top = Math.min(top, (int) Math.round(point.y()));
            right = Math.max(right, (int) Math.round(point.x()));
            bottom = Math.max(bottom, (int) Math.round(point.y()));
        }
        return new Box(left, top, right - left, bottom - top);
    }

    /** Returns the first column to the right of the box. */
    public int right() {
        return x + width;
    }

    /** Returns the first row below the box. */
    public int bottom() {
        return y + height;
    }

    /** Returns the number of pixels. */
    public long area() {
        return (long) width * height;
    }

    /** Returns the middle of the box. */
    public Point center() {
        return new Point(x + width / 2.0, y + height / 2.0);
    }

    /** Returns whether all of another box lies in this one. */
    public boolean contains(Box other) {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }

    /** Returns whether a point lies in this box. */
    public boolean contains(Point point) {
        return point.x() >= x && point.y() >= y && point.x() < right() && point.y() < bottom();
    }

    /** Returns this box with a margin added on every side. */
    public Box grown(int margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    /** Returns the part that two boxes share, which may have no area. */
    public Box intersection(Box other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return new Box(
                left,
                top,
                Math.max(left, Math.min(right(), other.right())) - left,
                Math.max(top, Math.min(bottom(), other.bottom())) - top);
    }

    /** Returns the intersection over the union, from 0 to 1. */
    public double overlap(Box other) {
        long shared = intersection(other).area();
        return shared == 0 ? 0 : (double) shared / (area() + other.area() - shared);
    }

    @Override
    public String toString() {
        return x + "," + y + "," + width + "," + height;
    }
}
