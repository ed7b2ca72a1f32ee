/**
 * Multidimensional receptive field histograms, after Schiele and Crowley. A {@link dev.fovea.histogram.Descriptor} turns
 * an image into a sparse {@link dev.fovea.histogram.Histogram}, and a {@link dev.fovea.histogram.HistogramIndex}
 * compares one with many.
 */
package dev.fovea.histogram;
