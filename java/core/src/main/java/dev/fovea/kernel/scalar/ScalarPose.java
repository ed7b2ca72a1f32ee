package dev.fovea.kernel.scalar;

import dev.fovea.kernel.PoseKernels;

final class ScalarPose implements PoseKernels {}
