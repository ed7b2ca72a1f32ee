package dev.fovea.kernel.vector;

import dev.fovea.kernel.DetectKernels;

final class VectorDetect implements DetectKernels {}
