package dev.fovea.pose;

import dev.fovea.Detection;
import dev.fovea.LearnedView;
import dev.fovea.Query;
import dev.fovea.Viewpoint;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Point;
import dev.fovea.model.Request;
import dev.fovea.pose.ObjectModel.Level;
import dev.fovea.pose.Scorer.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;

/** One call to a wavelet model. */
final class Recognition {
    private final Request request;
    private final Densities densities;
    private final SceneFeatures scene;
    private final CoarseSearch coarse;
    private final List<PoseSearch> searches = new ArrayList<>();
    private final Map<ObjectModel, Scorer> scorers = new ConcurrentHashMap<>();

    Recognition(
            Request request,
            Map<Level, List<ObjectModel>> objects,
            Densities densities,
            SceneFeatures scene,
            CoarseSearch coarse) {
        this.request = request;
        this.densities = densities;
        this.scene = scene;
        this.coarse = coarse;
        scene.compute(request.image().region(request.region()), objects.keySet(), densities, request.engine());
        objects.forEach((level, group) -> searches.add(new PoseSearch(
                group,
                scene.layer(level).features(),
                this::scorer,
                request.query().rotationRange(),
                request.engine())));
    }

    Scorer scorer(ObjectModel object) {
        return scorers.computeIfAbsent(
                object,
                key -> new Scorer(
                        key.grid,
                        scene.layer(key.level),
                        densities,
                        request.engine().kernels().pose()));
    }

    /** Returns the refined poses among what is still unclaimed. */
    List<Fit> search(boolean everyObject) {
        List<Fit> fits = new ArrayList<>();
        searches.forEach(search -> fits.addAll(search.run(coarse, Codebook.of(densities), everyObject)));
        return fits;
    }

    /** Returns the score of each object's best pose, or 0 if it has none. */
    double[] identify(List<ObjectModel> objects) {
        double[] scores = new double[objects.size()];
        for (Fit fit : search(true)) {
            int object = objects.indexOf(fit.pose().object());
            scores[object] = Math.max(scores[object], score(examine(fit)));
        }
        return scores;
    }

    /** Runs the serial search. When the objects found come near to filling the search's budget, it looks again. */
    List<Detection> detect() {
        int capacity = searches.stream().mapToInt(PoseSearch::capacity).min().orElseThrow();
        List<Detection> found = new ArrayList<>();
        int before;
        do {
            before = found.size();
            SerialSearch.run(search(false), fit -> validScore(examine(fit)), fit -> {
                Cells cells = examine(fit);
                found.add(detection(cells));
                scene.claim(cells);
            });
        } while (found.size() - before >= capacity);
        return found;
    }

    private Cells examine(Fit fit) {
        return scorer(fit.pose().object()).examine(fit.pose());
    }

    private double score(Cells cells) {
        return densities == Densities.PAPER
                ? cells.fit.evidence()
                : Plausibility.of(
                        cells,
                        scene.layer(cells.fit.pose().object().level).features(),
                        request.query().rotationRange());
    }

    private double validScore(Cells cells) {
        Query query = request.query();
        // An object that wins no cell would claim none, and be found for ever.
        if (cells.fit.won() == 0 || cells.fit.visible() < query.minVisible().orElse(densities.minVisible)) {
            return SerialSearch.INVALID;
        }
        double score = score(cells);
        return score < query.minScore().orElse(densities.minScore) ? SerialSearch.INVALID : score;
    }

    private Detection detection(Cells cells) {
        Pose pose = cells.fit.pose();
        ObjectModel object = pose.object();
        int reduction = object.level.reduction();
        Affine toImage = Affine.scaling(reduction, reduction)
                .then(Affine.translation(request.region().x(), request.region().y()));
        List<Point> outline = toImage.apply(pose.outline());
        LearnedView nearest = object.nearest(pose.position());
        Viewpoint viewpoint = object.graph.viewpoint(pose.position());
        return new Detection(
                nearest.label(),
                score(cells),
                Box.around(outline).intersection(request.image().bounds()),
                toImage.apply(new Point(pose.x(), pose.y())),
                outline,
                OptionalDouble.of(Math.IEEEremainder(pose.rotation(), 360) + 0.0),
                viewpoint.scale().stream()
                        .map(scale -> scale / nearest.viewpoint().scale().orElse(scale))
                        .findAny(),
                viewpoint.angle(),
                viewpoint.elevation(),
                OptionalDouble.of(cells.fit.visible()),
                Optional.of(nearest.source()));
    }
}
