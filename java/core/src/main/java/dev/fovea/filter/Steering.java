package dev.fovea.filter;

import dev.fovea.Backend;
import dev.fovea.image.Plane;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.FilterKernels.Combination;

/**
 * Gives a derivative along any direction from the derivatives along the axes, without filtering again. A direction is
 * in degrees counter-clockwise from the x axis, as a viewer sees it: 90 points up.
 */
public final class Steering {
    private Steering() {}

    /** Writes the first derivative along a direction. The output may be one of the inputs. */
    public static void first(Plane dx, Plane dy, double degrees, Plane out) {
        double angle = Math.toRadians(degrees);
        Planes.combine(kernels(), Combination.SUM, Math.cos(angle), -Math.sin(angle), dx, dy, out);
    }

    /** Writes the second derivative along a direction. The output may be one of the inputs. */
    public static void second(Plane dxx, Plane dxy, Plane dyy, double degrees, Plane out) {
        double x = Math.cos(Math.toRadians(degrees));
        double y = -Math.sin(Math.toRadians(degrees));
        Temporaries temporaries = Temporaries.take();
        Plane partial = temporaries.plane(0, dxx.width(), dxx.height());
        Planes.combine(kernels(), Combination.SUM, x * x, y * y, dxx, dyy, partial);
        Planes.combine(kernels(), Combination.SUM, 1, 2 * x * y, partial, dxy, out);
        temporaries.release();
    }

    private static FilterKernels kernels() {
        return Backends.kernels(Backend.fastest()).filter();
    }
}
