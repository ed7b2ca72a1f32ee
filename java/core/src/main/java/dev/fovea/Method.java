package dev.fovea;

import java.util.Locale;

/** A way to identify or detect. Each preset offers some of them, and one by default. */
public enum Method {
    /** Identifies by Bayes's rule, taking every sample for the object's. */
    BAYES,
    /** Identifies by histogram intersection. */
    INTERSECTION,
    /** Identifies by the symmetric χ² between two observed histograms. */
    CHI2,
    /** Identifies by the χ² that takes the model's histogram as exact. */
    CHI2_MODEL,
    /** Identifies by Kullback-Leibler divergence. */
    KL,
    /** Identifies with the default preset, allowing for samples that are not the object's. */
    ROBUST,
    /** Detects by adding up Bayesian posteriors over overlapping regions. */
    HASHING,
    /** Detects or identifies with the wavelet model, one object after another. */
    SERIAL,
    /** Detects with the default preset: proposes, verifies, then explains away. */
    CASCADE;

    /** Returns the name as the command line spells it, such as {@code chi2-model}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
