package dev.fovea.pose;

import dev.fovea.pose.ObjectModel.Level;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Finds the likeliest poses in one scene, from coarse to fine: each stage looks closer at fewer of them. */
final class PoseSearch {
    /** Budgets are for this many positions of the coarse search, and grow with the scene. */
    private static final double POSITIONS = 64 * 64;

    private static final int PROPOSALS = 100;
    private static final int PLACED = 30;
    private static final int FINALISTS = 16;

    /** The factors by which the budgets grow when every rotation is searched. */
    private static final int MORE_PROPOSALS = 8;

    private static final int MORE_FITS = 2;

    private final List<ObjectModel> objects;
    private final FeatureMap scene;
    private final Function<ObjectModel, Scorer> scorers;
    private final double rotationRange;
    private final Engine engine;

    /** Prepares a search for objects of one {@link Level}. */
    PoseSearch(
            List<ObjectModel> objects,
            FeatureMap scene,
            Function<ObjectModel, Scorer> scorers,
            double rotationRange,
            Engine engine) {
        this.objects = objects;
        this.scene = scene;
        this.scorers = scorers;
        this.rotationRange = rotationRange;
        this.engine = engine;
    }

    /** Returns how many objects one run has room for, allowing for the rival poses that each attracts. */
    int capacity() {
        return budget(FINALISTS, 1) / 3;
    }

    /** Returns refined poses, which with {@code everyObject} include the best of each object. */
    List<Fit> run(CoarseSearch coarse, Codebook codebook, boolean everyObject) {
        int spared = everyObject ? 1 : 0;
        List<List<Pose>> proposals =
                coarse.propose(scene, objects, codebook, rotationRange, budget(PROPOSALS, MORE_PROPOSALS), engine);
        List<List<Fit>> placed =
                refine(proposals, (scorer, pose) -> new Climb(scorer, pose, rotationRange, true).step(2, 5, 1, 2));
        List<List<Fit>> viewed = refine(
                best(placed, budget(PLACED, MORE_FITS), spared),
                (scorer, pose) -> new Climb(scorer, pose, rotationRange, true)
                        .tryKeyViews()
                        .step(2, 4, 1, 4)
                        .slide(1, 4, 3));
        List<List<Fit>> polished = refine(
                best(viewed, budget(FINALISTS, MORE_FITS), spared),
                (scorer, pose) -> new Climb(scorer, pose, rotationRange, false)
                        .step(1, 2, 0.5f, 6)
                        .slide(0.5f, 1, 3)
                        .step(1, 1, 0.25f, 3)
                        .step(0, 0.5f, 0.125f, 1));
        return polished.stream().flatMap(List::stream).toList();
    }

    private int budget(int usual, int withRotation) {
        double block = objects.getFirst().level.block();
        double size = Math.max(0.5, scene.width / block * scene.height / block / POSITIONS);
        return (int) Math.ceil(usual * size * (1 + (withRotation - 1) * rotationRange / 180));
    }

    private List<List<Fit>> refine(List<List<Pose>> byObject, BiFunction<Scorer, Pose, Climb> stage) {
        return engine.map(objects.size(), object -> {
            List<Fit> fits = new ArrayList<>();
            for (Pose pose : byObject.get(object)) {
                Engine.checkInterrupt();
                fits.add(stage.apply(scorers.apply(pose.object()), pose).best());
            }
            return fits;
        });
    }

    private static List<List<Pose>> best(List<List<Fit>> byObject, int most, int spared) {
        return Shortlist.of(byObject, Fit::quality, Fit::pose, most, spared);
    }
}
