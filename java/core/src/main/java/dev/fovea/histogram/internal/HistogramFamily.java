package dev.fovea.histogram.internal;

import dev.fovea.Detection;
import dev.fovea.Method;
import dev.fovea.View;
import dev.fovea.filter.Grid;
import dev.fovea.histogram.Histogram;
import dev.fovea.histogram.internal.Models.Variant;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.model.Catalog;
import dev.fovea.model.Family;
import dev.fovea.model.Model;
import dev.fovea.model.Request;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Schiele and Crowley's recogniser, on the pixels as given. */
public final class HistogramFamily implements Family<ViewHistograms> {
    private final HistogramSettings settings;
    private final Sampler querySampler;
    private final List<Sampler> scaleSamplers;
    private final List<Variant> variants = new ArrayList<>();

    /** Prepares the filters, or throws {@link IllegalArgumentException} if a scale takes a σ out of range. */
    public HistogramFamily(HistogramSettings settings) {
        this.settings = settings;
        querySampler = Sampler.of(settings.tables(), 1, false);
        // A query's field covers 1/s as much of an object that is s times as large.
        scaleSamplers = settings.scales().stream()
                .map(scale -> Sampler.of(settings.tables(), 1 / scale, settings.rotations() > 1))
                .toList();
        for (double scale : settings.scales()) {
            for (int turn = 0; turn < settings.rotations(); turn++) {
                variants.add(new Variant(
                        settings.rotations() > 1 ? OptionalDouble.of(degrees(turn)) : OptionalDouble.empty(),
                        settings.scales().size() > 1 ? OptionalDouble.of(scale) : OptionalDouble.empty()));
            }
        }
    }

    private double degrees(int turn) {
        return Math.IEEEremainder(360.0 * turn / settings.rotations(), 360);
    }

    @Override
    public Learned<ViewHistograms> learn(View view, Engine engine) {
        Mask mask = view.mask().orElse(null);
        Box object = mask == null ? view.box().orElse(view.image().bounds()) : mask.bounds();
        if (object.area() == 0) {
            throw new IllegalArgumentException("its mask or alpha channel marks no pixel");
        }
        List<List<Histogram>> histograms = new ArrayList<>();
        for (int i = 0; i < scaleSamplers.size(); i++) {
            Grid grid = Grid.over(support(object, settings.scales().get(i)), 1);
            histograms.addAll(scaleSamplers
                    .get(i)
                    .sample(
                            view.image(),
                            grid,
                            engine,
                            responses -> IntStream.range(0, settings.rotations())
                                    .mapToObj(turn ->
                                            responses.histograms(degrees(turn), Sampler.onGrid(mask, grid), engine))
                                    .toList()));
        }
        if (histograms.stream().anyMatch(variant -> variant.getFirst().total() == 0)) {
            throw new IllegalArgumentException("its mask marks no pixel within the support");
        }
        return new Learned<>(new ViewHistograms(histograms), mask == null ? Models.corners(object) : mask.outline());
    }

    private Box support(Box object, double scale) {
        if (settings.support() == 0) {
            return object;
        }
        double leastSigma = settings.tables().stream()
                .flatMap(table -> table.axes().stream())
                .mapToDouble(axis -> axis.field().sigma())
                .min()
                .orElseThrow();
        long side = Math.round(2 * settings.support() * leastSigma / scale);
        int width = Math.clamp(side, 1, object.width());
        int height = Math.clamp(side, 1, object.height());
        return new Box(
                object.x() + (object.width() - width) / 2, object.y() + (object.height() - height) / 2, width, height);
    }

    @Override
    public Model<ViewHistograms> pool(Catalog catalog, List<ViewHistograms> statistics, Engine engine) {
        Models models = new Models(catalog, variants);
        return new Trained(Tables.pool(models, settings.tables().size(), statistics, settings.prior(), engine));
    }

    @Override
    public Model<ViewHistograms> read(Catalog catalog, ModelInput in) throws IOException {
        return new Trained(Tables.read(new Models(catalog, variants), settings.tables(), settings.prior(), in));
    }

    /** Returns the opaque part of a query, or null if nothing in it is transparent. */
    private static @Nullable Mask opaquePart(Image image) {
        return View.of("query", image).mask().orElse(null);
    }

    private final class Trained implements Model<ViewHistograms> {
        private final Tables tables;

        Trained(Tables tables) {
            this.tables = tables;
        }

        @Override
        public double[] identify(Request request) {
            int step = request.method() == Method.BAYES ? request.query().sampleStep() : 1;
            List<Histogram> samples = querySampler.histograms(
                    request.image(), Grid.over(request.region(), step), opaquePart(request.image()), request.engine());
            return tables.ofObjects(tables.scores(samples, request.method()), request.method(), request.query());
        }

        @Override
        public List<Detection> detect(Request request) {
            Grid grid = Grid.over(request.region(), request.query().sampleStep());
            return querySampler.skim(
                    request.image(),
                    grid,
                    request.engine(),
                    responses -> tables.hash(responses, grid, Affine.scaling(1, 1), request));
        }

        @Override
        public List<ViewHistograms> statistics() {
            return tables.views();
        }

        @Override
        public void write(ModelOutput out) throws IOException {
            tables.write(out);
        }
    }
}
