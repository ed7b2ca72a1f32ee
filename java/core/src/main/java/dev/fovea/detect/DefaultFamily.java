package dev.fovea.detect;

import dev.fovea.Detection;
import dev.fovea.Method;
import dev.fovea.Query;
import dev.fovea.View;
import dev.fovea.histogram.internal.Appearance;
import dev.fovea.histogram.internal.ViewHistograms;
import dev.fovea.model.Catalog;
import dev.fovea.model.Family;
import dev.fovea.model.Model;
import dev.fovea.model.Request;
import dev.fovea.segment.Cutout;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The default preset: each view is cut out once, and gives histograms to identify by and a portrait to detect by. */
public final class DefaultFamily implements Family<DefaultFamily.Statistics> {
    /** Below this resemblance to every object, the histograms are unsure, as they are in other light or in clutter. */
    private static final double UNSURE = 0.5;

    /**
     * What is kept of one view.
     *
     * @param features as its last model had them, which the next may be able to keep
     */
    public record Statistics(ViewHistograms histograms, Portrait portrait, Optional<ViewFeatures> features) {}

    @Override
    public Learned<Statistics> learn(View view, Engine engine) {
        Cutout cutout = Cutout.of(view, engine);
        Portrait portrait = Portrait.of(cutout);
        return new Learned<>(
                new Statistics(Appearance.learn(cutout, engine), portrait, Optional.empty()), cutout.outline());
    }

    @Override
    public Model<Statistics> pool(Catalog catalog, List<Statistics> statistics, Engine engine) {
        return new Both(
                catalog,
                Appearance.pool(
                        catalog, statistics.stream().map(Statistics::histograms).toList(), engine),
                Detector.of(
                        catalog,
                        statistics.stream().map(Statistics::portrait).toList(),
                        view -> statistics.get(view).features(),
                        engine));
    }

    @Override
    public Model<Statistics> read(Catalog catalog, ModelInput in) throws IOException {
        return new Both(catalog, Appearance.read(catalog, in), Detector.read(catalog, in));
    }

    private record Both(Catalog catalog, Model<ViewHistograms> histograms, Detector detector)
            implements Model<Statistics> {
        @Override
        public double[] identify(Request request) {
            double[] scores = histograms.identify(request);
            if (request.method() != Method.ROBUST || Arrays.stream(scores).anyMatch(score -> score >= UNSURE)) {
                return scores;
            }
            // An object that the detector finds outranks a faint resemblance, and the more so the larger it is.
            for (Detection found : detector.detect(
                    new Request(request.image(), request.region(), Method.CASCADE, Query.DEFAULT, request.engine()))) {
                int object = catalog.labels().indexOf(found.label());
                double prominence = Math.sqrt(found.box().overlap(request.region()));
                scores[object] = Math.max(scores[object], found.score() * (UNSURE + (1 - UNSURE) * prominence));
            }
            return scores;
        }

        @Override
        public List<Detection> detect(Request request) {
            return request.method() == Method.CASCADE ? detector.detect(request) : histograms.detect(request);
        }

        @Override
        public List<Statistics> statistics() {
            List<ViewHistograms> each = histograms.statistics();
            List<ViewFeatures> features = detector.features();
            return IntStream.range(0, each.size())
                    .mapToObj(view ->
                            new Statistics(each.get(view), detector.views().get(view), Optional.of(features.get(view))))
                    .toList();
        }

        @Override
        public void write(ModelOutput out) throws IOException {
            histograms.write(out);
            detector.write(out);
        }
    }
}
