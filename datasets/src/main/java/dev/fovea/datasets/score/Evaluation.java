package dev.fovea.datasets.score;

import dev.fovea.Detection;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.image.Image;
import java.util.List;
import java.util.function.Function;

/**
 * A detector's run over a set of scenes.
 *
 * @param name names the run in reports
 * @param set the scenes
 * @param score how it did
 * @param millis the median time that it took for a scene
 */
public record Evaluation(String name, SceneSet set, DetectionScore score, double millis) {
    private record Timed(Outcome outcome, double millis) {}

    /** Runs a detector on every scene, on the options' threads. */
    public static Evaluation run(
            String name, SceneSet set, Function<Image, List<Detection>> detector, Options options) {
        List<Timed> results = options.map(name, set.size(), index -> {
            Scene scene = set.scene(index);
            long start = System.nanoTime();
            List<Detection> found = detector.apply(scene.image());
            double millis = (System.nanoTime() - start) / 1e6;
            return new Timed(Outcome.judge(scene.objects(), found), millis);
        });
        return new Evaluation(
                name,
                set,
                new DetectionScore(results.stream().map(Timed::outcome).toList()),
                DetectionScore.median(
                        results.stream().mapToDouble(Timed::millis).toArray()));
    }
}
