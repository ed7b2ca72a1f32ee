package dev.fovea.kernel.scalar;

import dev.fovea.kernel.Kernels;

/** The back end in plain Java. */
public final class ScalarKernels {
    private ScalarKernels() {}

    /** Returns the kernels. */
    public static Kernels load() {
        return new Kernels(
                "plain Java", new ScalarFilter(), new ScalarHistogram(), new ScalarPose(), new ScalarDetect());
    }
}
