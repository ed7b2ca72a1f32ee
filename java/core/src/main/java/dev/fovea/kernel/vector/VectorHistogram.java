package dev.fovea.kernel.vector;

import dev.fovea.kernel.HistogramKernels;

final class VectorHistogram implements HistogramKernels {}
