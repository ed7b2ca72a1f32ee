package dev.fovea.datasets.score;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * The figures of a detector on some scenes. A share of nothing is NaN.
 *
 * @param outcomes each scene's outcome, in the scenes' order
 */
public record DetectionScore(List<Outcome> outcomes) {
    /** Copies the outcomes. */
    public DetectionScore {
        outcomes = List.copyOf(outcomes);
    }

    /** Returns the score had only the detections with at least some score been reported. */
    public DetectionScore above(double minScore) {
        return new DetectionScore(
                outcomes.stream().map(outcome -> outcome.above(minScore)).toList());
    }

    /** Counts the right detections. */
    public int right() {
        return outcomes.stream().mapToInt(Outcome::right).sum();
    }

    /** Counts the false detections. */
    public int wrong() {
        return outcomes.stream().mapToInt(Outcome::wrong).sum();
    }

    /** Counts the objects that were not found. */
    public int missed() {
        return outcomes.stream().mapToInt(outcome -> outcome.missed().size()).sum();
    }

    /** Returns the share of detections that are right. */
    public double precision() {
        return (double) right() / (right() + wrong());
    }

    /** Returns the share of objects that were found. */
    public double recall() {
        return (double) right() / (right() + missed());
    }

    /** Returns the harmonic mean of precision and recall. */
    public double f1() {
        return 2.0 * right() / (2 * right() + wrong() + missed());
    }

    /** Returns the share of scenes in which as many objects were reported as there are. */
    public double rightCount() {
        return share(outcome -> outcome.countError() == 0);
    }

    /** Returns the share of scenes with no mistake. */
    public double whollyRight() {
        return share(outcome -> outcome.mistakes() == 0);
    }

    /** Returns the share of scenes that meet a condition. */
    public double share(Predicate<Outcome> condition) {
        return (double) outcomes.stream().filter(condition).count() / outcomes.size();
    }

    /** Returns the errors of the right detections' turntable angles, in degrees, smallest first. */
    public double[] viewErrors() {
        return answers().stream()
                .flatMapToDouble(answer -> answer.viewError().stream())
                .sorted()
                .toArray();
    }

    /** Returns the median of the view errors. */
    public double medianViewError() {
        return median(viewErrors());
    }

    /** Returns every detection. */
    public List<Outcome.Answer> answers() {
        return outcomes.stream().flatMap(outcome -> outcome.answers().stream()).toList();
    }

    static double median(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return sorted.length == 0 ? Double.NaN : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
