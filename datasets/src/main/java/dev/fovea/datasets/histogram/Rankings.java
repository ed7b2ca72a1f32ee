package dev.fovea.datasets.histogram;

import dev.fovea.Detection;
import dev.fovea.HistogramPreset;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Coil.Shot;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.report.Gallery;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.Truth;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** How high hashing ranks the known objects of some scenes, having learned half of COIL-100. */
final class Rankings {
    static final int KNOWN = 50;
    static final int MATCHES = 6;

    private static final int SCENES = 500;
    private static final int SPACING = 20;

    private final IntFunction<Scene> scenes;

    /** For each scene, each known object's place among the matches, from 0. */
    private final List<int[]> ranks;

    Rankings(Options options, Coil coil, IntFunction<Scene> scenes, boolean cutOut) throws IOException {
        Recognizer recognizer = options.train(
                HistogramPreset.maglap(),
                coil.shots(object -> object <= KNOWN, degrees -> degrees % SPACING == 0).stream()
                        .map(cutOut ? coil::cutOut : coil::view)
                        .toList());
        this.scenes = scenes;
        ranks = options.map("hashing", options.count(SCENES), i -> {
            Scene scene = scenes.apply(i);
            List<String> matches = recognizer.detect(scene.image()).stream()
                    .map(Detection::label)
                    .toList();
            return scene.objects().stream()
                    .map(Truth::label)
                    .mapToInt(label -> matches.contains(label) ? matches.indexOf(label) : Integer.MAX_VALUE)
                    .toArray();
        });
    }

    /** Returns the shots of some objects from angles that are not learned. */
    static List<Shot> unseen(Coil coil, IntPredicate objects) throws IOException {
        return coil.shots(objects, degrees -> degrees % SPACING != 0);
    }

    /** Picks shots of different objects. */
    static List<Shot> pick(List<Shot> shots, int count, Random random) {
        return random.ints(0, shots.size())
                .map(i -> shots.get(i).object())
                .distinct()
                .limit(count)
                .mapToObj(object ->
                        shots.stream().filter(shot -> shot.object() == object).toList())
                .map(views -> views.get(random.nextInt(views.size())))
                .toList();
    }

    int scenes() {
        return ranks.size();
    }

    private static long within(int[] ranks, int matches) {
        return IntStream.of(ranks).filter(rank -> rank < matches).count();
    }

    /** Returns the share of the objects that are among the first matches. */
    double objectsWithin(int matches) {
        return ranks.stream()
                .mapToDouble(scene -> (double) within(scene, matches) / scene.length)
                .average()
                .orElseThrow();
    }

    /** Returns the share of the scenes that have at least some objects among the first matches. */
    double scenesWith(int objects, int matches) {
        return (double) ranks.stream()
                        .filter(scene -> within(scene, matches) >= objects)
                        .count()
                / ranks.size();
    }

    Gallery misses(int matches) {
        return new Gallery(
                "Scenes with an object that is not in the first " + matches,
                IntStream.range(0, ranks.size())
                        .filter(i -> within(ranks.get(i), matches) < ranks.get(i).length)
                        .limit(Gallery.SIZE)
                        .mapToObj(scenes)
                        .map(scene -> new Gallery.Picture(scene.name(), scene.image()))
                        .toList());
    }
}
