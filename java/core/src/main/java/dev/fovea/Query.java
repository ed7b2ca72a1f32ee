package dev.fovea;

import dev.fovea.image.Box;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The options of one call to identify or detect. Immutable: each {@code with} method returns a changed copy. */
public final class Query {
    /** The whole image, every object, and the preset's own method and thresholds. */
    public static final Query DEFAULT = new Query(new Options());

    private final Options options;

    private static final class Options implements Cloneable {
        @Nullable
        Method method;

        @Nullable
        Box region;

        Set<String> labels = Set.of();
        Map<String, Double> priors = Map.of();
        OptionalDouble minScore = OptionalDouble.empty();
        OptionalDouble minVisible = OptionalDouble.empty();
        int top = Integer.MAX_VALUE;
        int sampleStep = 4;
        int windowSize = 64;
        int windowStep = 32;
        double rotationRange;

        @Override
        public Options clone() {
            try {
                return (Options) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    private Query(Options options) {
        this.options = options;
    }

    private Query with(Consumer<Options> change) {
        Options copy = options.clone();
        change.accept(copy);
        return new Query(copy);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** Chooses a method, which the model's preset must offer. */
    public Query withMethod(Method method) {
        return with(o -> o.method = method);
    }

    /** Looks only at a part of the image. Results are in the whole image's pixels. The histogram presets' filters still see all of it; the default detector sees only the part. */
    public Query withRegion(Box region) {
        require(region.area() > 0, "the region " + region + " is empty");
        return with(o -> o.region = region);
    }

    /** Reports only these objects; an empty collection means all. The others still compete for the evidence. */
    public Query withLabels(Collection<String> labels) {
        return with(o -> o.labels = Set.copyOf(labels));
    }

    /** Weighs objects in the Bayesian methods. Weights are relative, and 1 for an object that is not named. */
    public Query withPriors(Map<String, Double> priors) {
        priors.forEach((label, prior) ->
                require(prior > 0 && Double.isFinite(prior), "the prior of " + label + " must be positive"));
        return with(o -> o.priors = Map.copyOf(priors));
    }

    /** Reports only results with at least this score. */
    public Query withMinScore(double minScore) {
        require(!Double.isNaN(minScore), "the least score must be a number");
        return with(o -> o.minScore = OptionalDouble.of(minScore));
    }

    /** Sets the share of an object that must be seen, which is the serial search's abort criterion. */
    public Query withMinVisible(double share) {
        require(share >= 0 && share <= 1, "the visible share must be from 0 to 1, not " + share);
        return with(o -> o.minVisible = OptionalDouble.of(share));
    }

    /** Reports at most this many results. */
    public Query withTop(int top) {
        require(top >= 1, "the number of results must be at least 1, not " + top);
        return with(o -> o.top = top);
    }

    /** Sets the pixels between the samples of Bayes and hashing. The default is 4. */
    public Query withSampleStep(int pixels) {
        require(pixels >= 1, "the sample step must be at least 1, not " + pixels);
        return with(o -> o.sampleStep = pixels);
    }

    /** Sets the side of hashing's square regions and the pixels between them. The defaults are 64 and 32. */
    public Query withWindows(int size, int step) {
        require(size >= 1 && step >= 1, "a window's size and step must be at least 1");
        return with(o -> {
            o.windowSize = size;
            o.windowStep = step;
        });
    }

    /** Has the wavelet presets search rotations of up to this many degrees each way; 180 is any. The default is 0. */
    public Query withRotationRange(double degrees) {
        require(degrees >= 0 && degrees <= 180, "the rotation range must be from 0 to 180, not " + degrees);
        return with(o -> o.rotationRange = degrees);
    }

    /** Returns the method, if one was chosen. */
    public Optional<Method> method() {
        return Optional.ofNullable(options.method);
    }

    /** Returns the region, if one was chosen. */
    public Optional<Box> region() {
        return Optional.ofNullable(options.region);
    }

    /** Returns the objects to report; empty for all. */
    public Set<String> labels() {
        return options.labels;
    }

    /** Returns the weights that were set. */
    public Map<String, Double> priors() {
        return options.priors;
    }

    /** Returns the least score, if one was set. */
    public OptionalDouble minScore() {
        return options.minScore;
    }

    /** Returns the least visible share, if one was set. */
    public OptionalDouble minVisible() {
        return options.minVisible;
    }

    /** Returns the most results to report. */
    public int top() {
        return options.top;
    }

    /** Returns the pixels between samples. */
    public int sampleStep() {
        return options.sampleStep;
    }

    /** Returns the side of hashing's regions. */
    public int windowSize() {
        return options.windowSize;
    }

    /** Returns the pixels between hashing's regions. */
    public int windowStep() {
        return options.windowStep;
    }

    /** Returns the degrees of rotation to search each way. */
    public double rotationRange() {
        return options.rotationRange;
    }
}
