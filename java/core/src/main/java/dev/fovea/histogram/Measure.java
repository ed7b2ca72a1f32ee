package dev.fovea.histogram;

/**
 * A way to compare a query's histogram q with a model's v, each scaled to sum to 1. Where a model's empty cell would
 * divide by zero, a uniform prior ε is added to every cell.
 */
public enum Measure {
    /** Σ min(q, v): 1 for equal histograms, and 0 for those that share no cell. */
    INTERSECTION,
    /** Σ (q − v)² / (q + v): 0 for equal histograms, and 2 for those that share no cell. */
    CHI2,
    /** Σ (q − v)² / (v + ε), which takes the model as exact: 0 for equal histograms. */
    CHI2_MODEL,
    /** Σ q ln((q + ε) / (v + ε)), the Kullback-Leibler divergence: 0 for equal histograms. */
    KL;

    /** The prior ε, unless another is chosen. */
    public static final double DEFAULT_PRIOR = 1e-6;

    /** Returns a value of this measure as a score, for which higher is better: a divergence is negated. */
    public double score(double value) {
        return this == INTERSECTION ? value : 0 - value;
    }

    /** Returns one cell's part in the sum. */
    double term(double q, double v) {
        return switch (this) {
            case INTERSECTION -> Math.min(q, v);
            case CHI2 -> q == v ? 0 : (q - v) * (q - v) / (q + v);
            case CHI2_MODEL -> (q - v) * (q - v) / (v + DEFAULT_PRIOR);
            case KL -> q == 0 ? 0 : q * Math.log((q + DEFAULT_PRIOR) / (v + DEFAULT_PRIOR));
        };
    }
}
