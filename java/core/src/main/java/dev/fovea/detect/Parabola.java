package dev.fovea.detect;

/** Places a maximum between samples. */
final class Parabola {
    private Parabola() {}

    /** Returns how far the peak lies from the middle of three samples, of which it is the largest. */
    static float peak(float before, float middle, float after) {
        float curvature = 2 * middle - before - after;
        return curvature > 0 ? 0.5f * (after - before) / curvature : 0;
    }
}
