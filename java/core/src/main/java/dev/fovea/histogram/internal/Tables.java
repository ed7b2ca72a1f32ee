package dev.fovea.histogram.internal;

import dev.fovea.Detection;
import dev.fovea.Method;
import dev.fovea.Query;
import dev.fovea.filter.Grid;
import dev.fovea.histogram.Descriptor;
import dev.fovea.histogram.Histogram;
import dev.fovea.histogram.Measure;
import dev.fovea.image.Affine;
import dev.fovea.model.Request;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The indexed histograms of a trained model, and the paper's ways to recognise with them. */
final class Tables {
    /** By default, hashing reports the objects that have this part of one window's vote. */
    private static final double LEAST_VOTES = 0.5;

    private final Models models;
    private final List<Matcher> tables;
    private final Lazy<Hashing> hashing;

    private Tables(Models models, List<Matcher> tables) {
        this.models = models;
        this.tables = tables;
        this.hashing = new Lazy<>(() -> new Hashing(tables, models));
    }

    private Tables(Models models, List<Postings> postings, double prior) {
        this(models, postings.stream().map(table -> new Matcher(table, prior)).toList());
    }

    static Tables pool(Models models, int tableCount, List<ViewHistograms> views, double prior, Engine engine) {
        List<Postings> postings = engine.map(
                tableCount,
                table -> Postings.of(views.stream()
                        .flatMap(view -> view.variants().stream())
                        .map(variant -> variant.get(table))
                        .toList()));
        return new Tables(models, postings, prior);
    }

    static Tables read(Models models, List<Descriptor> descriptors, double prior, ModelInput in) throws IOException {
        List<Postings> postings = new ArrayList<>();
        for (Descriptor descriptor : descriptors) {
            postings.add(PostingsCodec.read(in, models.count(), descriptor.cells()));
        }
        return new Tables(models, postings, prior);
    }

    void write(ModelOutput out) throws IOException {
        for (Matcher table : tables) {
            PostingsCodec.write(table.postings(), out);
        }
    }

    Models models() {
        return models;
    }

    List<ViewHistograms> views() {
        List<List<Histogram>> byTable =
                tables.stream().map(table -> table.postings().histograms()).toList();
        List<List<Histogram>> byModel = IntStream.range(0, models.count())
                .mapToObj(
                        model -> byTable.stream().map(table -> table.get(model)).toList())
                .toList();
        int perView = models.perView();
        return IntStream.range(0, models.count() / perView)
                .mapToObj(
                        view -> new ViewHistograms(List.copyOf(byModel.subList(view * perView, (view + 1) * perView))))
                .toList();
    }

    Postings postings(int table) {
        return tables.get(table).postings();
    }

    Tables subset(int from, int to) {
        return new Tables(models, tables.subList(from, to));
    }

    /** Scores each model, given a histogram for each table: its log likelihood for Bayes, otherwise their mean. */
    double[] scores(List<Histogram> samples, Method method) {
        if (method == Method.BAYES) {
            return sum(tables.size(), table -> tables.get(table).logLikelihoods(samples.get(table)));
        }
        Measure measure = Measure.valueOf(method.name());
        double[] scores = sum(tables.size(), table -> tables.get(table).compare(samples.get(table), measure));
        Arrays.setAll(scores, model -> measure.score(scores[model] / tables.size()));
        return scores;
    }

    /** Turns the models' scores into the objects': probabilities for Bayes, otherwise each one's best. */
    double[] ofObjects(double[] scores, Method method, Query query) {
        return method == Method.BAYES ? models.posteriors(scores, query) : models.best(scores);
    }

    /** Adds up each model's scores over some tables. */
    static double[] sum(int tables, IntFunction<double[]> scores) {
        double[] total = scores.apply(0);
        for (int table = 1; table < tables; table++) {
            double[] part = scores.apply(table);
            for (int model = 0; model < total.length; model++) {
                total[model] += part[model];
            }
        }
        return total;
    }

    /** Detects by hashing the responses on a grid, whose pixels {@code toImage} maps to the request's. */
    List<Detection> hash(Sampler.Responses responses, Grid grid, Affine toImage, Request request) {
        Query query = request.query();
        int size = inSamples(query.windowSize(), grid);
        int stride = inSamples(query.windowStep(), grid);
        Windows across = new Windows(grid.columns(), size, stride);
        Windows down = new Windows(grid.rows(), size, stride);
        return hashing.get()
                .vote(responses, across, down, query, request.engine())
                .count(
                        query.minScore().orElse(LEAST_VOTES),
                        Ballot.toPixels(grid).then(toImage),
                        request.region());
    }

    private static int inSamples(int pixels, Grid grid) {
        return (int) Math.max(1, Math.round((double) pixels / grid.step()));
    }
}
