package dev.fovea.kernel;

/**
 * The inner loops of one back end. All are stateless and safe to share between threads.
 *
 * @param description what they run on, for people
 */
public record Kernels(
        String description, FilterKernels filter, HistogramKernels histogram, PoseKernels pose, DetectKernels detect) {}
