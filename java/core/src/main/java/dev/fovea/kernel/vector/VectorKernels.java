package dev.fovea.kernel.vector;

import dev.fovea.kernel.Kernels;
import jdk.incubator.vector.FloatVector;

/** The back end on the Vector API. Touch this package only once the incubator module is known to be there. */
public final class VectorKernels {
    private VectorKernels() {}

    /** Returns the kernels, or throws {@link UnsupportedOperationException} if the vectors are too narrow. */
    public static Kernels load() {
        int bits = FloatVector.SPECIES_PREFERRED.vectorBitSize();
        if (bits < 128) {
            throw new UnsupportedOperationException("vectors have only " + bits + " bits here");
        }
        return new Kernels(
                bits + "-bit vectors", new VectorFilter(), new VectorHistogram(), new VectorPose(), new VectorDetect());
    }
}
