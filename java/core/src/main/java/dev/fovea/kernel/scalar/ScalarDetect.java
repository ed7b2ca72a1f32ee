package dev.fovea.kernel.scalar;

import dev.fovea.kernel.DetectKernels;

final class ScalarDetect implements DetectKernels {}
