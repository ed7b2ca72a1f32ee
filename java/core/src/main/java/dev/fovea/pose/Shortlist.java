package dev.fovea.pose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Chooses the candidates that go on to the next stage of the search. */
final class Shortlist {
    private Shortlist() {}

    /**
     * Returns, object by object, the poses of the best few candidates overall and of each object's own best. The cut
     * falls between values and never within a tie, so that the order of the objects cannot matter; as that can make the
     * list longer, no object gets more than the whole budget.
     */
    static <T> List<List<Pose>> of(
            List<List<T>> byObject, ToDoubleFunction<T> value, Function<T, Pose> pose, int most, int spared) {
        double[] values = new double[byObject.stream().mapToInt(List::size).sum()];
        int count = 0;
        for (List<T> candidates : byObject) {
            for (T candidate : candidates) {
                values[count++] = value.applyAsDouble(candidate);
            }
        }
        Arrays.sort(values);
        double least = count > most ? values[count - most] : Double.NEGATIVE_INFINITY;
        List<List<Pose>> chosen = new ArrayList<>();
        for (List<T> candidates : byObject) {
            List<T> ranked = new ArrayList<>(candidates);
            ranked.sort(Comparator.comparingDouble(value).reversed());
            List<Pose> poses = new ArrayList<>();
            for (T candidate : ranked) {
                if (poses.size() < spared || (poses.size() < most && value.applyAsDouble(candidate) >= least)) {
                    poses.add(pose.apply(candidate));
                }
            }
            chosen.add(poses);
        }
        return chosen;
    }
}
