package dev.fovea.kernel.vector;

import dev.fovea.kernel.PoseKernels;

final class VectorPose implements PoseKernels {}
