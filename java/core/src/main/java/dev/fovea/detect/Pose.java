package dev.fovea.detect;

import dev.fovea.image.Affine;
import dev.fovea.image.Point;

/** A perspective map from object coordinates to the scene's pixels: an affine map, divided by 1 + px·x + py·y. */
record Pose(float xx, float xy, float tx, float yx, float yy, float ty, float px, float py) {
    /** Returns the reciprocal of the divisor, which is kept finite where the map would fold over. */
    float gain(float x, float y) {
        float depth = 1 + px * x + py * y;
        return depth > 0.2f ? 1 / depth : 5;
    }

    float x(float x, float y) {
        return (xx * x + xy * y + tx) * gain(x, y);
    }

    float y(float x, float y) {
        return (yx * x + yy * y + ty) * gain(x, y);
    }

    Point apply(Point point) {
        return new Point(x((float) point.x(), (float) point.y()), y((float) point.x(), (float) point.y()));
    }

    /** Returns the affine map that this one is like near the object's centre. */
    Affine linear() {
        return new Affine(xx - tx * px, xy - tx * py, tx, yx - ty * px, yy - ty * py, ty);
    }

    /** Returns the root of the object's area in the scene. */
    float scale() {
        return (float) linear().scale();
    }

    /** Returns the logarithm of how much more one direction is stretched than the other. */
    double squash() {
        Affine a = linear();
        double similar = Math.hypot(a.xx() + a.yy(), a.xy() - a.yx());
        double other = Math.hypot(a.xx() - a.yy(), a.xy() + a.yx());
        return other < similar ? Math.log((similar + other) / (similar - other)) : Double.POSITIVE_INFINITY;
    }

    /** Returns the pose that first moves object coordinates by another. */
    Pose after(Pose first) {
        float gain = 1 / (px * first.tx + py * first.ty + 1);
        return new Pose(
                gain * (xx * first.xx + xy * first.yx + tx * first.px),
                gain * (xx * first.xy + xy * first.yy + tx * first.py),
                gain * (xx * first.tx + xy * first.ty + tx),
                gain * (yx * first.xx + yy * first.yx + ty * first.px),
                gain * (yx * first.xy + yy * first.yy + ty * first.py),
                gain * (yx * first.tx + yy * first.ty + ty),
                gain * (px * first.xx + py * first.yx + first.px),
                gain * (px * first.xy + py * first.yy + first.py));
    }

    /**
     * Places a lane's raster around a point of the object, with a step along its rows in object coordinates and the
     * perpendicular step down. Returns whether the point is in the picture.
     */
    boolean place(Rasters rasters, int lane, Level level, float x, float y, float alongX, float alongY) {
        float gain = gain(x, y);
        float u = (xx * x + xy * y + tx) * gain;
        float v = (yx * x + yy * y + ty) * gain;
        float unit = level.density();
        float a = (xx - u * px) * gain * unit;
        float b = (xy - u * py) * gain * unit;
        float c = (yx - v * px) * gain * unit;
        float d = (yy - v * py) * gain * unit;
        float column = (u - (float) level.origin()) * unit;
        float row = (v - (float) level.origin()) * unit;
        rasters.place(
                lane,
                column,
                row,
                a * alongX + b * alongY,
                c * alongX + d * alongY,
                b * alongX - a * alongY,
                d * alongX - c * alongY);
        return column >= 0 & row >= 0 & column <= level.width() - 1 & row <= level.height() - 1;
    }
}
