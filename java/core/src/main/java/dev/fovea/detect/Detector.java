package dev.fovea.detect;

import dev.fovea.Detection;
import dev.fovea.LearnedView;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Point;
import dev.fovea.image.Resampler;
import dev.fovea.model.Catalog;
import dev.fovea.model.Request;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;

/** The default preset's detector. Immutable, and safe to share between threads. */
public final class Detector {
    private static final double MIN_SCORE = 0.5;

    /** A larger scene is shrunk to this many pixels. */
    private static final double MOST_PIXELS = 13e6;

    private final Catalog catalog;
    private final List<Portrait> views;
    private final DescriptorIndex index;
    private final Templates templates;

    private Detector(Catalog catalog, List<Portrait> views, DescriptorIndex index) {
        this.catalog = catalog;
        this.views = List.copyOf(views);
        this.index = index;
        this.templates = new Templates(this.views);
    }

    /** Indexes a catalog's views. */
    public static Detector of(Catalog catalog, List<Portrait> views, Engine engine) {
        return of(catalog, views, view -> Optional.empty(), engine);
    }

    /** Indexes likewise, but keeps what an earlier model knew of a view if its warps are still the same. */
    static Detector of(
            Catalog catalog, List<Portrait> views, IntFunction<Optional<ViewFeatures>> known, Engine engine) {
        List<Warps> warps = Warps.of(catalog);
        ViewFeatures[] features = new ViewFeatures[views.size()];
        Engine alone = engine.withThreads(1);
        engine.forEach(
                "indexing",
                features.length,
                view -> features[view] = known.apply(view)
                        .filter(old -> old.warps().equals(warps.get(view)))
                        .orElseGet(() -> ViewFeatures.of(views.get(view), warps.get(view), alone)));
        return new Detector(catalog, views, DescriptorIndex.of(List.of(features), engine));
    }

    /** Returns what was indexed of each view. */
    List<ViewFeatures> features() {
        return index.features(Warps.of(catalog));
    }

    public List<Portrait> views() {
        return views;
    }

    public List<Detection> detect(Request request) {
        double least = request.query().minScore().orElse(MIN_SCORE);
        double leastVisible = request.query().minVisible().orElse(0);
        Search search = new Search(request.image(), request.region(), request.engine());
        List<Hypothesis> likely = search.cascade.judge(search.cascade.screen()).stream()
                .filter(hypothesis -> probability(hypothesis) >= least && hypothesis.get(Cue.VISIBLE) >= leastVisible)
                .toList();
        return search.settle(likely).stream()
                .map(search::describe)
                .filter(found -> found.box().area() > 0)
                .toList();
    }

    /** A hypothesis as a detection, its cues, and whether it was left standing by better ones. */
    public record Sample(Detection detection, float[] cues, boolean standing) {}

    /** Returns what the screening saw in a scene, and then what the verdict did: the material for fitting them. */
    public List<List<Sample>> samples(Image image, Engine engine) {
        Search search = new Search(image, image.bounds(), engine);
        List<Hypothesis> screened = search.cascade.screen();
        List<Sample> first = screened.stream()
                .map(h -> new Sample(search.describe(h), h.cues.clone(), true))
                .toList();
        List<Hypothesis> judged = search.cascade.judge(screened);
        List<Hypothesis> standing = search.settle(judged);
        return List.of(
                first,
                judged.stream()
                        .map(h -> new Sample(search.describe(h), h.cues, standing.contains(h)))
                        .toList());
    }

    private static double probability(Hypothesis hypothesis) {
        return 1 / (1 + Math.exp(-hypothesis.logit));
    }

    /** A region of an image, at the size at which it is searched. */
    private final class Search {
        final Box bounds;
        final Affine toImage;
        final Pyramid pyramid;
        final Cascade cascade;
        final Engine engine;

        Search(Image image, Box region, Engine engine) {
            double zoom = Math.min(1, Math.sqrt(MOST_PIXELS / region.area()));
            int width = Math.max(Pyramid.SMALLEST, (int) (zoom * region.width()));
            int height = Math.max(Pyramid.SMALLEST, (int) (zoom * region.height()));
            Image part = image.region(region);
            this.bounds = image.bounds();
            this.toImage = new Affine(
                    (double) region.width() / width, 0, region.x(), 0, (double) region.height() / height, region.y());
            this.pyramid = new Pyramid(
                    width == part.width() && height == part.height() ? part : Resampler.resize(part, width, height),
                    engine);
            this.cascade = new Cascade(pyramid, index, templates, catalog, engine);
            this.engine = engine;
        }

        List<Hypothesis> settle(List<Hypothesis> hypotheses) {
            return Claims.settle(hypotheses, pyramid.levels().getFirst(), templates, engine);
        }

        Detection describe(Hypothesis hypothesis) {
            LearnedView source = catalog.views().get(hypothesis.view);
            List<Point> corners = toImage.apply(hypothesis
                    .faces()
                    .flatMap(face -> templates.outline(face.view).stream().map(face.pose::apply))
                    .toList());
            List<Point> outline = hypothesis.otherFaces.isEmpty() ? corners : Point.hull(corners);
            Affine fromView = views.get(hypothesis.view)
                    .toView()
                    .inverse()
                    .then(hypothesis.pose.linear())
                    .then(toImage);
            OptionalDouble angle = source.viewpoint().angle().stream()
                    .map(degrees -> (degrees % 360 + 360) % 360)
                    .findAny();
            return new Detection(
                    source.label(),
                    probability(hypothesis),
                    Box.around(outline).intersection(bounds),
                    toImage.apply(hypothesis.pose.apply(new Point(0, 0))),
                    outline,
                    OptionalDouble.of(fromView.degrees()),
                    OptionalDouble.of(fromView.scale()),
                    angle,
                    source.viewpoint().elevation(),
                    OptionalDouble.of(hypothesis.get(Cue.VISIBLE)),
                    Optional.of(source.source()));
        }
    }

    public void write(ModelOutput out) throws IOException {
        for (Portrait view : views) {
            view.write(out);
        }
        index.write(out);
    }

    public static Detector read(Catalog catalog, ModelInput in) throws IOException {
        List<Portrait> views = new ArrayList<>();
        for (int view = 0; view < catalog.views().size(); view++) {
            views.add(Portrait.read(in));
        }
        return new Detector(catalog, views, DescriptorIndex.read(in, views.size()));
    }
}
