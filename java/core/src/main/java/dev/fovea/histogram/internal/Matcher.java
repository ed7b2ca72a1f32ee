package dev.fovea.histogram.internal;

import dev.fovea.histogram.Histogram;
import dev.fovea.histogram.Measure;
import java.util.Arrays;

/**
 * Compares a query with every model of some postings. Each measure is rearranged into a part that depends on the query
 * or the model alone and a sum over the cells that they share, so that no other cell is visited.
 */
public final class Matcher {
    /** Nearly all counts are below this, and have their logarithms looked up. */
    private static final int TABULATED = 32;

    private final Postings postings;
    private final double prior;
    private final Lazy<float[]> logTable = new Lazy<>(this::tabulateLogs);
    private final Lazy<double[]> chiSquareOfNothing = new Lazy<>(this::chiSquareOfNothing);

    public Matcher(Postings postings, double prior) {
        this.postings = postings;
        this.prior = checkPrior(prior);
    }

    public static double checkPrior(double prior) {
        if (!(prior >= 1e-12 && prior <= 1)) {
            throw new IllegalArgumentException("the prior of a cell must be from 1e-12 to 1, not " + prior);
        }
        return prior;
    }

    public Postings postings() {
        return postings;
    }

    double prior() {
        return prior;
    }

    /** Turns the logarithms of relative probabilities into probabilities, in place. */
    public static double[] normalize(double[] logs) {
        double best = Arrays.stream(logs).max().orElse(0);
        Arrays.setAll(logs, i -> Math.exp(logs[i] - best));
        double sum = Arrays.stream(logs).sum();
        Arrays.setAll(logs, i -> logs[i] / sum);
        return logs;
    }

    public double[] compare(Histogram query, Measure measure) {
        return switch (measure) {
            case INTERSECTION -> sumShared(query, this::addLeast);
            case CHI2 -> chiSquare(query);
            case CHI2_MODEL -> chiSquareOfModel(query);
            case KL -> divergence(query);
        };
    }

    /** Returns Σ ln(1 + v/ε) over the samples. */
    public double[] logLikelihoods(Histogram samples) {
        double[] sums = sumShared(samples, this::addLogs);
        Arrays.setAll(sums, model -> sums[model] * samples.total());
        return sums;
    }

    /** Adds to each model of a row of postings its term for a cell in which the query has the share q. */
    @FunctionalInterface
    interface RowSum {
        void add(double q, int from, int to, double[] sums);
    }

    double[] sumShared(Histogram query, RowSum rowSum) {
        double[] sums = new double[postings.modelCount()];
        int[] rows = postings.rowsOf(query);
        for (int i = 0; i < rows.length; i++) {
            if (rows[i] >= 0) {
                rowSum.add(share(query, i), postings.starts[rows[i]], postings.starts[rows[i] + 1], sums);
            }
        }
        return sums;
    }

    private static double share(Histogram histogram, int index) {
        return (double) histogram.count(index) / histogram.total();
    }

    /** Returns the share that a posting has of its model's samples. */
    double share(int posting) {
        return postings.counts[posting] * postings.units[postings.models[posting]];
    }

    private void addLeast(double q, int from, int to, double[] sums) {
        for (int p = from; p < to; p++) {
            double v = share(p);
            // The minimum, without a branch or the rules for NaN.
            sums[postings.models[p]] += 0.5 * (q + v - Math.abs(q - v));
        }
    }

    /** Uses (q − v)² / (q + v) = q + v − 4qv / (q + v). */
    private double[] chiSquare(Histogram query) {
        double[] sums = sumShared(query, this::addHarmonic);
        double queryMass = Long.signum(query.total());
        Arrays.setAll(sums, model -> Math.max(0, queryMass + Math.signum(postings.units[model]) - 4 * sums[model]));
        return sums;
    }

    private void addHarmonic(double q, int from, int to, double[] sums) {
        for (int p = from; p < to; p++) {
            double v = share(p);
            sums[postings.models[p]] += q * v / (q + v);
        }
    }

    /** Starts from the value for histograms that share no cell, and corrects it where they do. */
    private double[] chiSquareOfModel(Histogram query) {
        double[] sums = sumShared(query, this::addCorrection);
        double queryAlone = 0;
        for (int i = 0; i < query.size(); i++) {
            queryAlone += share(query, i) * share(query, i) / prior;
        }
        double[] modelAlone = chiSquareOfNothing.get();
        for (int model = 0; model < sums.length; model++) {
            sums[model] = Math.max(0, sums[model] + queryAlone + modelAlone[model]);
        }
        return sums;
    }

    private void addCorrection(double q, int from, int to, double[] sums) {
        double alone = q * q / prior;
        for (int p = from; p < to; p++) {
            double v = share(p);
            sums[postings.models[p]] += q * (q - 2 * v) / (v + prior) - alone;
        }
    }

    private double[] chiSquareOfNothing() {
        double[] sums = new double[postings.modelCount()];
        for (int p = 0; p < postings.models.length; p++) {
            sums[postings.models[p]] += share(p) * share(p) / (share(p) + prior);
        }
        return sums;
    }

    private double[] divergence(Histogram query) {
        double[] sums = sumShared(query, this::addLogs);
        double own = 0;
        for (int i = 0; i < query.size(); i++) {
            own += share(query, i) * Math.log1p(share(query, i) / prior);
        }
        for (int model = 0; model < sums.length; model++) {
            sums[model] = own - sums[model];
        }
        return sums;
    }

    private void addLogs(double q, int from, int to, double[] sums) {
        float[] logs = logTable.get();
        for (int p = from; p < to; p++) {
            sums[postings.models[p]] += q * logWeight(logs, p);
        }
    }

    /** Returns ln(1 + v/ε) for a posting. */
    double logWeight(int posting) {
        return logWeight(logTable.get(), posting);
    }

    private double logWeight(float[] logs, int posting) {
        int count = postings.counts[posting];
        return count < TABULATED
                ? logs[count * postings.modelCount() + postings.models[posting]]
                : Math.log(1 + share(posting) / prior);
    }

    private float[] tabulateLogs() {
        int models = postings.modelCount();
        float[] logs = new float[TABULATED * models];
        for (int count = 1; count < TABULATED; count++) {
            for (int model = 0; model < models; model++) {
                logs[count * models + model] = (float) Math.log(1 + count * postings.units[model] / prior);
            }
        }
        return logs;
    }
}
