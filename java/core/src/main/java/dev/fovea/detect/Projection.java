package dev.fovea.detect;

import dev.fovea.kernel.DetectKernels;
import dev.fovea.kernel.SparseMatrix;

/** The fitted map from a patch's measurements to its descriptor. */
final class Projection {
    static final SparseMatrix MATRIX = load();

    private Projection() {}

    private static SparseMatrix load() {
        double[] weights = Fitted.read("projection.txt");
        return new SparseMatrix(
                DetectKernels.DIMENSIONS,
                Describer.FEATURES,
                (row, column) -> weights[row * Describer.FEATURES + column]);
    }
}
