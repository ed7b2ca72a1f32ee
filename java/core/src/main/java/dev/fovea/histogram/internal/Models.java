package dev.fovea.histogram.internal;

import dev.fovea.Detection;
import dev.fovea.LearnedView;
import dev.fovea.Query;
import dev.fovea.image.Box;
import dev.fovea.image.Point;
import dev.fovea.model.Catalog;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Numbers the models of a catalog: each view has one for each variant, and an object's models are consecutive. */
final class Models {
    /** Stands in for probabilities too small for a double, scaled so that they keep their order. */
    private static final double NEGLIGIBLE = 1e-300;

    private final Catalog catalog;
    private final List<Variant> variants;
    private final int[] starts;

    /**
     * How a model's object appears, beside its training picture; empty where only one way is learned.
     *
     * @param rotation degrees counter-clockwise
     */
    record Variant(OptionalDouble rotation, OptionalDouble scale) {
        static final Variant AS_SEEN = new Variant(OptionalDouble.empty(), OptionalDouble.empty());
    }

    Models(Catalog catalog, List<Variant> variants) {
        this.catalog = catalog;
        this.variants = variants;
        starts = new int[catalog.labels().size() + 1];
        for (int view = 0; view < catalog.views().size(); view++) {
            starts[catalog.objectOf(view) + 1] = Math.multiplyExact(view + 1, variants.size());
        }
    }

    int count() {
        return starts[objects()];
    }

    int perView() {
        return variants.size();
    }

    int objects() {
        return starts.length - 1;
    }

    int first(int object) {
        return starts[object];
    }

    int end(int object) {
        return starts[object + 1];
    }

    int objectOf(int model) {
        return catalog.objectOf(model / variants.size());
    }

    /** Returns the logarithm of each model's prior: its object's, shared equally between that object's models. */
    double[] logPriors(Query query) {
        double[] logs = new double[count()];
        for (int object = 0; object < objects(); object++) {
            double prior = query.priors().getOrDefault(catalog.labels().get(object), 1.0);
            Arrays.fill(logs, first(object), end(object), Math.log(prior) - Math.log(end(object) - first(object)));
        }
        return logs;
    }

    /** Returns each object's best score among its models'. */
    double[] best(double[] scores) {
        double[] best = new double[objects()];
        for (int object = 0; object < best.length; object++) {
            best[object] = scores[first(object)];
            for (int model = first(object) + 1; model < end(object); model++) {
                best[object] = Math.max(best[object], scores[model]);
            }
        }
        return best;
    }

    /** Returns each object's probability, given the logarithm of each model's likelihood. */
    double[] posteriors(double[] logLikelihoods, Query query) {
        double[] joint = logPriors(query);
        Arrays.setAll(joint, model -> joint[model] + logLikelihoods[model]);
        double[] logs = best(joint);
        for (int object = 0; object < logs.length; object++) {
            double sum = 0;
            for (int model = first(object); model < end(object); model++) {
                sum += Math.exp(joint[model] - logs[object]);
            }
            logs[object] += Math.log(sum);
        }
        double top = Arrays.stream(logs).max().orElse(0);
        double[] posteriors = Matcher.normalize(logs.clone());
        Arrays.setAll(posteriors, object -> Math.max(posteriors[object], NEGLIGIBLE / (1 + top - logs[object])));
        return posteriors;
    }

    Detection detection(int model, double score, Box box) {
        LearnedView view = catalog.views().get(model / variants.size());
        Variant variant = variants.get(model % variants.size());
        return new Detection(
                view.label(),
                score,
                box,
                box.center(),
                corners(box),
                variant.rotation(),
                variant.scale(),
                view.viewpoint().angle(),
                view.viewpoint().elevation(),
                OptionalDouble.empty(),
                Optional.of(view.source()));
    }

    static List<Point> corners(Box box) {
        return List.of(
                new Point(box.x(), box.y()),
                new Point(box.right(), box.y()),
                new Point(box.right(), box.bottom()),
                new Point(box.x(), box.bottom()));
    }
}
