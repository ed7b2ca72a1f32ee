package dev.fovea.histogram;

import dev.fovea.histogram.internal.Matcher;
import dev.fovea.histogram.internal.Postings;
import java.util.List;

/**
 * Many models' histograms, indexed from cell to models, so that a query's cost follows the cells that it hits.
 * Immutable, and safe to share between threads. Results are in the order in which the models were given.
 */
public final class HistogramIndex {
    private final Matcher matcher;

    private HistogramIndex(Matcher matcher) {
        this.matcher = matcher;
    }

    /** Indexes some models, with the {@link Measure#DEFAULT_PRIOR default prior}. */
    public static HistogramIndex of(List<Histogram> models) {
        return new HistogramIndex(new Matcher(Postings.of(models), Measure.DEFAULT_PRIOR));
    }

    /** Returns this index with another prior ε: the probability that every cell has before any sample is counted. */
    public HistogramIndex withPrior(double prior) {
        return new HistogramIndex(new Matcher(matcher.postings(), prior));
    }

    /** Returns the number of models. */
    public int size() {
        return matcher.postings().modelCount();
    }

    /** Returns the histograms that were indexed. */
    public List<Histogram> models() {
        return matcher.postings().histograms();
    }

    /** Compares a query with every model. */
    public double[] compare(Histogram query, Measure measure) {
        return matcher.compare(query, measure);
    }

    /**
     * Returns for each model Σ ln(1 + p/ε) over some samples, where p is the model's share in the sample's cell. That is
     * the logarithm of the samples' likelihood, up to a term that all models have in common.
     */
    public double[] logLikelihoods(Histogram samples) {
        return matcher.logLikelihoods(samples);
    }

    /** Returns each model's probability by Bayes's rule, given independent samples and equally likely models. */
    public double[] posteriors(Histogram samples) {
        return Matcher.normalize(logLikelihoods(samples));
    }

    /** Returns each model's probability by Bayes's rule, given independent samples and the models' relative priors. */
    public double[] posteriors(Histogram samples, double[] modelPriors) {
        if (modelPriors.length != size()) {
            throw new IllegalArgumentException(size() + " models cannot have " + modelPriors.length + " priors");
        }
        double[] logs = logLikelihoods(samples);
        for (int model = 0; model < logs.length; model++) {
            if (modelPriors[model] <= 0 || !Double.isFinite(modelPriors[model])) {
                throw new IllegalArgumentException("a prior must be positive, not " + modelPriors[model]);
            }
            logs[model] += Math.log(modelPriors[model]);
        }
        return Matcher.normalize(logs);
    }
}
