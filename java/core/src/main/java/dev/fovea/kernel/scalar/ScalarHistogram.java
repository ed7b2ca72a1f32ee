package dev.fovea.kernel.scalar;

import dev.fovea.kernel.HistogramKernels;

final class ScalarHistogram implements HistogramKernels {}
