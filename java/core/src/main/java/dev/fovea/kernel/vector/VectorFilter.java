package dev.fovea.kernel.vector;

import dev.fovea.kernel.FilterKernels;

final class VectorFilter implements FilterKernels {}
