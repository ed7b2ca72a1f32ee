package dev.fovea.kernel;

/** The inner loops of one stage. */
public interface PoseKernels {}
