package dev.fovea.datasets.score;

import dev.fovea.Detection;
import dev.fovea.datasets.scene.Truth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The detections in one scene, judged.
 *
 * @param answers each detection, best first
 * @param missed the objects that were not found
 */
public record Outcome(List<Answer> answers, List<Truth> missed) {
    /** The least intersection over union of a right detection's box with the true one. */
    public static final double MIN_OVERLAP = 0.5;

    /** A detection, and the object that it found if it is right. */
    public record Answer(Detection detection, Optional<Truth> truth) {
        /** Returns whether the detection is right. */
        public boolean right() {
            return truth.isPresent();
        }

        /** Returns the degrees between the estimated turntable angle and the true one, where both are known. */
        public OptionalDouble viewError() {
            if (truth.isEmpty()
                    || truth.get().view().isEmpty()
                    || detection.view().isEmpty()) {
                return OptionalDouble.empty();
            }
            double difference =
                    detection.view().getAsDouble() - truth.get().view().getAsDouble();
            return OptionalDouble.of(Math.abs(Math.IEEEremainder(difference, 360)));
        }
    }

    /** Copies the lists. */
    public Outcome {
        answers = List.copyOf(answers);
        missed = List.copyOf(missed);
    }

    /**
     * Judges detections, best first. One is right if an object not yet found has its label, and has no box or one that
     * overlaps it enough.
     */
    public static Outcome judge(List<Truth> objects, List<Detection> detections) {
        List<Truth> left = new ArrayList<>(objects);
        List<Detection> ranked = new ArrayList<>(detections);
        ranked.sort(Comparator.comparingDouble(Detection::score).reversed());
        List<Answer> answers = new ArrayList<>();
        for (Detection detection : ranked) {
            Optional<Truth> found = left.stream()
                    .filter(truth ->
                            truth.label().equals(detection.label()) && overlap(truth, detection) >= MIN_OVERLAP)
                    .max(Comparator.comparingDouble(truth -> overlap(truth, detection)));
            found.ifPresent(left::remove);
            answers.add(new Answer(detection, found));
        }
        return new Outcome(answers, left);
    }

    /** An object with no box overlaps anything just enough, so that one with a fitting box is preferred to it. */
    static double overlap(Truth truth, Detection detection) {
        return truth.box().map(detection.box()::overlap).orElse(MIN_OVERLAP);
    }

    /** Returns the outcome had only the detections with at least some score been reported. */
    public Outcome above(double minScore) {
        List<Answer> kept = new ArrayList<>();
        List<Truth> lost = new ArrayList<>(missed);
        for (Answer answer : answers) {
            if (answer.detection().score() >= minScore) {
                kept.add(answer);
            } else {
                answer.truth().ifPresent(lost::add);
            }
        }
        return new Outcome(kept, lost);
    }

    /** Counts the right detections. */
    public int right() {
        return (int) answers.stream().filter(Answer::right).count();
    }

    /** Counts the false detections. */
    public int wrong() {
        return answers.size() - right();
    }

    /** Counts the false detections and the missed objects. */
    public int mistakes() {
        return wrong() + missed.size();
    }

    /** Returns how many more objects were reported than there are. */
    public int countError() {
        return wrong() - missed.size();
    }
}
