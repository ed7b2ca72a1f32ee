package dev.fovea;

import java.util.OptionalDouble;

/**
 * From where an object is seen: its external pose. Any part may be unknown.
 *
 * @param angle the turntable angle in degrees
 * @param elevation the camera's elevation in degrees
 * @param scale the object's size relative to its other views
 */
public record Viewpoint(OptionalDouble angle, OptionalDouble elevation, OptionalDouble scale) {
    /** A viewpoint of which nothing is known. */
    public static final Viewpoint UNKNOWN =
            new Viewpoint(OptionalDouble.empty(), OptionalDouble.empty(), OptionalDouble.empty());

    /** Checks that the numbers are finite and the scale positive. */
    public Viewpoint {
        if (!Double.isFinite(angle.orElse(0)) || !Double.isFinite(elevation.orElse(0))) {
            throw new IllegalArgumentException("a view's angle and elevation must be finite");
        }
        if (!Double.isFinite(scale.orElse(1)) || scale.orElse(1) <= 0) {
            throw new IllegalArgumentException("a view's scale must be positive, not " + scale.orElse(1));
        }
    }
}
