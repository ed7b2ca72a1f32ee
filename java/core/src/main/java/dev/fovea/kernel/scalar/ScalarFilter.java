package dev.fovea.kernel.scalar;

import dev.fovea.kernel.FilterKernels;

final class ScalarFilter implements FilterKernels {}
