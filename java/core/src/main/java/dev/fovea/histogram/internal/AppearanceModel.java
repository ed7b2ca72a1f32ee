package dev.fovea.histogram.internal;

import dev.fovea.Detection;
import dev.fovea.Method;
import dev.fovea.filter.Grid;
import dev.fovea.histogram.Histogram;
import dev.fovea.histogram.internal.Glance.Palette;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.model.Model;
import dev.fovea.model.Request;
import dev.fovea.segment.Cutout;
import dev.fovea.store.ModelOutput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The trained {@link Appearance}. */
final class AppearanceModel implements Model<ViewHistograms> {
    /** A picture that resembles a view this much as it stands is not searched for an object on a backdrop. */
    private static final double CONVINCING = 0.55;

    /** Hashing shrinks a larger frame to this longer side. */
    private static final int FRAME_SIZE = 640;

    private final Tables all;
    private final Layer color;
    private final Layer gray;
    private final int[] grayViews;

    /** A palette's tables of the objects, and its robust measure. */
    private record Layer(Palette palette, Tables tables, Lazy<List<Resemblance>> resemblances) {}

    AppearanceModel(Tables all) {
        this.all = all;
        color = layer(all, Glance.COLOR, 0);
        gray = layer(all, Glance.GRAY, 2 * Glance.COLOR.tables().size());
        grayViews = IntStream.range(0, all.models().count())
                .filter(view -> all.postings(0).units[view] == 0)
                .toArray();
    }

    private static Layer layer(Tables all, Palette palette, int first) {
        int count = palette.tables().size();
        return new Layer(
                palette,
                all.subset(first, first + count),
                new Lazy<>(() -> IntStream.range(first, first + count)
                        .mapToObj(table -> new Resemblance(all.postings(table), all.postings(table + count)))
                        .toList()));
    }

    @Override
    public double[] identify(Request request) {
        Image picture = request.image().region(request.region());
        Engine engine = request.engine();
        if (request.method() == Method.ROBUST) {
            return all.models().best(robust(picture, engine));
        }
        Glance glance = subject(picture).orElseGet(() -> new Glance(picture, null));
        double[] scores = combine(
                glance,
                layer -> layer.tables()
                        .scores(
                                glance.count(layer.palette(), List.of(glance.object()), engine)
                                        .getFirst(),
                                request.method()));
        return all.ofObjects(scores, request.method(), request.query());
    }

    /** Returns what is opaque in a query, or else what stands out from its backdrop. */
    private static Optional<Glance> subject(Image picture) {
        return Cutout.rough(picture).map(cutout -> new Glance(cutout.image(), cutout.mask()));
    }

    /** Lets each view explain the part of the picture that suits it best: all, a half, or the object cut out. */
    private double[] robust(Image picture, Engine engine) {
        Glance whole = new Glance(picture, null);
        double[] scores = combine(whole, layer -> resemblance(layer, whole, whole.parts(), engine));
        if (picture.format().hasAlpha() || Arrays.stream(scores).noneMatch(score -> score >= CONVINCING)) {
            subject(picture).ifPresent(glance -> {
                double[] ofSubject =
                        combine(glance, layer -> resemblance(layer, glance, List.of(glance.object()), engine));
                Arrays.setAll(scores, view -> Math.max(scores[view], ofSubject[view]));
            });
        }
        Arrays.setAll(scores, view -> Math.clamp(scores[view], 0, 1));
        return scores;
    }

    private double[] resemblance(Layer layer, Glance glance, List<Mask.Rule> parts, Engine engine) {
        List<Resemblance> tables = layer.resemblances().get();
        double[] best = new double[all.models().count()];
        for (List<Histogram> part : glance.count(layer.palette(), parts, engine)) {
            double[] sums = Tables.sum(
                    tables.size(),
                    table -> tables.get(table)
                            .of(part.get(table), layer.palette().weights().get(table)));
            Arrays.setAll(best, view -> Math.max(best[view], sums[view]));
        }
        return best;
    }

    /**
     * Scores the views in colour where both sides have it. A grey view is placed beside the best colour view by how
     * the two compare in grey, since the two kinds of table score on different levels.
     */
    private double[] combine(Glance query, Function<Layer, double[]> score) {
        if (query.isGray() || grayViews.length == all.models().count()) {
            return score.apply(gray);
        }
        double[] scores = score.apply(color);
        if (grayViews.length > 0) {
            double[] inGray = score.apply(gray);
            Arrays.stream(grayViews).forEach(view -> scores[view] = Double.NEGATIVE_INFINITY);
            int best = IntStream.range(0, scores.length)
                    .reduce((a, b) -> scores[b] > scores[a] ? b : a)
                    .orElseThrow();
            Arrays.stream(grayViews).forEach(view -> scores[view] = inGray[view] + scores[best] - inGray[best]);
        }
        return scores;
    }

    @Override
    public List<Detection> detect(Request request) {
        Box region = request.region();
        Image frame = Glance.resized(
                request.image().region(region),
                Math.min(1, (double) FRAME_SIZE / Math.max(region.width(), region.height())));
        Affine toImage = Affine.scaling(
                        (double) region.width() / frame.width(), (double) region.height() / frame.height())
                .then(Affine.translation(region.x(), region.y()));
        Layer layer = grayViews.length > 0 || Glance.isGray(frame) ? gray : color;
        Grid grid = Grid.over(frame.bounds(), request.query().sampleStep());
        return layer.palette()
                .sampler()
                .sample(
                        frame,
                        grid,
                        request.engine(),
                        responses -> layer.tables().hash(responses, grid, toImage, request));
    }

    @Override
    public List<ViewHistograms> statistics() {
        return all.views();
    }

    @Override
    public void write(ModelOutput out) throws IOException {
        all.write(out);
    }
}
