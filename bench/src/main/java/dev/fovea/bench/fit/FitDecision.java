package dev.fovea.bench.fit;

import dev.fovea.Detection;
import dev.fovea.bench.Inputs;
import dev.fovea.bench.fit.Logistic.Example;
import dev.fovea.bench.fit.Trials.Trial;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.datasets.score.DetectionScore;
import dev.fovea.datasets.score.Outcome;
import dev.fovea.detect.Cue;
import dev.fovea.detect.Decision;
import dev.fovea.detect.Detector.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Fits the weights of the screening and of the verdict. The present weights choose the hypotheses that are learned
 * from, so a large change to the detector wants a second run.
 */
public final class FitDecision {
    private static final int SCREENING = 0;
    private static final int VERDICT = 1;

    /** Real photographs outrank composed scenes. */
    private static final Map<String, Double> FAMILY_WEIGHTS = Map.of("coil", 0.5, "rendered", 0.5);

    /** A box that overlaps a true one by more than this, but not enough, is neither right nor wrong. */
    private static final double NEAR_MISS = 0.25;

    private FitDecision() {}

    /** Writes the weights into the folder that the one argument names, and prints how well they do. */
    public static void main(String[] args) throws IOException {
        List<Trial> trials =
                Trials.run(Inputs.options().withThreads(Runtime.getRuntime().availableProcessors()));
        double[] verdict = fit(trials, VERDICT);
        write(Path.of(args[0], "verdict.txt"), verdict);
        write(Path.of(args[0], "screening.txt"), fit(trials, SCREENING));

        System.out.println(
                "Right, wrong and missed: with these weights | with weights fitted without that family of data");
        Map<String, double[]> without = new HashMap<>();
        trials.stream()
                .collect(Collectors.groupingBy(Trial::name, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, some) -> {
                    double[] heldOut = without.computeIfAbsent(
                            some.getFirst().family(),
                            family -> fit(
                                    trials.stream()
                                            .filter(trial -> !trial.family().equals(family))
                                            .toList(),
                                    VERDICT));
                    System.out.printf("%-56s %s | %s%n", name, summary(some, verdict), summary(some, heldOut));
                });
    }

    private static double[] fit(List<Trial> trials, int stage) {
        return Logistic.fit(
                trials.stream()
                        .flatMap(trial -> examples(trial, stage).stream())
                        .toList(),
                stage == VERDICT ? 0.1 : 0.3);
    }

    /** Each true object gives one right example, its best hypothesis. Other hypotheses on it are left out. */
    private static List<Example> examples(Trial trial, int stage) {
        double weight = FAMILY_WEIGHTS.getOrDefault(trial.family(), 1.0);
        List<Sample> rest = new ArrayList<>(trial.stages().get(stage));
        rest.removeIf(sample -> !sample.standing()
                || trial.doubtful().contains(sample.detection().label()));
        List<Example> examples = new ArrayList<>();
        for (Truth truth : trial.truth()) {
            Sample best = rest.stream()
                    .filter(sample -> overlap(truth, sample.detection()) >= Outcome.MIN_OVERLAP)
                    .findFirst()
                    .orElse(null);
            if (best != null && truth.box().isEmpty()) {
                // With only a label to go by, a hypothesis that scores very low is probably in the wrong place.
                double score = best.detection().score();
                examples.add(new Example(best.cues(), true, weight * score * score / (score * score + 0.006)));
                rest.removeIf(sample ->
                        overlap(Truth.of(truth.label(), best.detection().box()), sample.detection()) > NEAR_MISS);
            } else if (best != null) {
                examples.add(new Example(best.cues(), true, weight));
            }
            rest.removeIf(sample -> truth.box().isPresent() && overlap(truth, sample.detection()) > NEAR_MISS);
        }
        rest.forEach(sample -> examples.add(new Example(sample.cues(), false, weight)));
        return examples;
    }

    private static double overlap(Truth truth, Detection detection) {
        return truth.label().equals(detection.label())
                ? truth.box().map(detection.box()::overlap).orElse(1.0)
                : 0;
    }

    private static String summary(List<Trial> trials, double[] weights) {
        DetectionScore score = new DetectionScore(trials.stream()
                .map(trial -> Outcome.judge(
                        trial.truth(),
                        trial.stages().get(VERDICT).stream()
                                .filter(sample -> sample.standing() && new Decision(weights).logit(sample.cues()) > 0)
                                .map(Sample::detection)
                                .filter(detection -> !trial.doubtful().contains(detection.label()))
                                .toList()))
                .toList());
        return String.format(Locale.ROOT, "%4d %3d %3d", score.right(), score.wrong(), score.missed());
    }

    private static void write(Path file, double[] weights) throws IOException {
        List<String> lines = new ArrayList<>(List.of("# Written by bench/fit."));
        for (int i = 0; i < weights.length; i++) {
            lines.add(String.format(
                    Locale.ROOT, "%6.2f # %s", weights[i] + 1e-9, i < Cue.values().length ? Cue.values()[i] : "bias"));
        }
        Files.write(file, lines);
    }
}
