package dev.fovea.filter;

import dev.fovea.image.Plane;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.FilterKernels.Combination;

/** Checks and arithmetic on whole planes. */
final class Planes {
    /** The pixels in one call of a kernel. A long call into C would hold up the garbage collector. */
    private static final int PIXELS_A_CALL = 1 << 15;

    private Planes() {}

    static void requireSize(Plane plane, int width, int height) {
        if (plane.width() != width || plane.height() != height) {
            throw new IllegalArgumentException(
                    "expected a plane of " + width + "×" + height + ", not " + plane.width() + "×" + plane.height());
        }
    }

    @SuppressWarnings("ReferenceEquality") // only the very same array can overlap
    static boolean mayOverlap(Plane a, Plane b) {
        return a.data() == b.data()
                && a.index(0, 0) < b.index(b.width(), b.height() - 1)
                && b.index(0, 0) < a.index(a.width(), a.height() - 1);
    }

    static int rowsPerCall(int width) {
        return Math.max(1, PIXELS_A_CALL / width);
    }

    static void combine(FilterKernels kernels, Combination how, double p, double q, Plane a, Plane b, Plane out) {
        requireSize(b, a.width(), a.height());
        requireSize(out, a.width(), a.height());
        Workspace space = Workspace.take();
        for (int y = 0, rows = rowsPerCall(a.width()); y < a.height(); y += rows) {
            kernels.combine(
                    how,
                    (float) p,
                    (float) q,
                    space.a.at(a, 0, y),
                    space.b.at(b, 0, y),
                    space.out.at(out, 0, y),
                    a.width(),
                    Math.min(rows, a.height() - y));
        }
        space.release();
    }
}
