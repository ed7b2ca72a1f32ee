package dev.fovea.image;

import java.util.List;

/**
 * An affine map of image positions: x′ = xx·x + xy·y + tx and y′ = yx·x + yy·y + ty.
 *
 * @param xx the weight of x in x′
 * @param xy the weight of y in x′
 * @param tx the shift of x′
 * @param yx the weight of x in y′
 * @param yy the weight of y in y′
 * @param ty the shift of y′
 */
public record Affine(double xx, double xy, double tx, double yx, double yy, double ty) {
    /** Returns a shift. */
    public static Affine translation(double x, double y) {
        return new Affine(1, 0, x, 0, 1, y);
    }

    /** Returns a stretch of each axis about the origin. */
    public static Affine scaling(double x, double y) {
        return new Affine(x, 0, 0, 0, y, 0);
    }

    /** Returns a turn about the origin, counter-clockwise as a viewer sees it. */
    public static Affine rotation(double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return new Affine(cos, sin, 0, -sin, cos, 0);
    }

    /** Returns this map followed by another. */
    public Affine then(Affine next) {
        return new Affine(
                next.xx * xx + next.xy * yx,
                next.xx * xy + next.xy * yy,
                next.x(tx, ty),
                next.yx * xx + next.yy * yx,
                next.yx * xy + next.yy * yy,
                next.y(tx, ty));
    }

    /** Returns the map that undoes this one. */
    public Affine inverse() {
        double det = determinant();
        return new Affine(
                yy / det, -xy / det, (xy * ty - yy * tx) / det, -yx / det, xx / det, (yx * tx - xx * ty) / det);
    }

    /** Returns the factor by which areas grow, negative for a mirror image. */
    public double determinant() {
        return xx * yy - xy * yx;
    }

    /** Returns the mean factor by which lengths grow. */
    public double scale() {
        return Math.sqrt(Math.abs(determinant()));
    }

    /** Returns the nearest turn, in degrees counter-clockwise from −180 to 180. */
    public double degrees() {
        return Math.toDegrees(Math.atan2(xy - yx, xx + yy));
    }

    /** Returns x′. */
    public double x(double x, double y) {
        return xx * x + xy * y + tx;
    }

    /** Returns y′. */
    public double y(double x, double y) {
        return yx * x + yy * y + ty;
    }

    /** Maps a point. */
    public Point apply(Point point) {
        return new Point(x(point.x(), point.y()), y(point.x(), point.y()));
    }

    /** Maps each of some points. */
    public List<Point> apply(List<Point> points) {
        return points.stream().map(this::apply).toList();
    }
}
