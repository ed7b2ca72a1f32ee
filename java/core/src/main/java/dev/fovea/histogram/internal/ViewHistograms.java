package dev.fovea.histogram.internal;

import dev.fovea.histogram.Histogram;
import java.util.List;

/**
 * What is learned from one view.
 *
 * @param variants for each rotation and scale, each table's histogram
 */
public record ViewHistograms(List<List<Histogram>> variants) {}
