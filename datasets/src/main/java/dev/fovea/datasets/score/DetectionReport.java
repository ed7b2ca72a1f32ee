package dev.fovea.datasets.score;

import dev.fovea.Detection;
import dev.fovea.datasets.report.Chart;
import dev.fovea.datasets.report.Confusion;
import dev.fovea.datasets.report.Gallery;
import dev.fovea.datasets.report.Gallery.Mark;
import dev.fovea.datasets.report.Gallery.Picture;
import dev.fovea.datasets.report.Gallery.Verdict;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Section;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.Unit;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.datasets.score.Outcome.Answer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns detectors' runs into the sections of a report. */
public final class DetectionReport {
    /** The title of the table with a row for each run. */
    public static final String FIGURES = "Detection";

    /** The title of the table that sets scores beside the share of detections that are right. */
    public static final String CALIBRATION = "Calibration";

    private static final double[] SCORE_BANDS = {0, 0.5, 0.7, 0.85, 0.95, 0.99, 1};
    private static final int CURVE_POINTS = 200;

    private DetectionReport() {}

    /** Returns the report of runs whose scores are probabilities. */
    public static Report of(String title, List<Evaluation> runs) {
        List<Section> sections = new ArrayList<>(List.of(figures(runs), calibration(runs)));
        sections.addAll(details(runs));
        return new Report(title, sections);
    }

    /** Returns what only the page shows: the curves, and each run's confusion matrix and worst mistakes. */
    public static List<Section> details(List<Evaluation> runs) {
        List<Section> sections = new ArrayList<>(List.of(precisionAndRecall(runs)));
        for (Evaluation run : runs) {
            sections.add(confusion(run));
            sections.add(mistakes(run));
        }
        return sections;
    }

    /** Returns the table {@link #FIGURES}. */
    public static Table figures(List<Evaluation> runs) {
        Table table = Table.of(FIGURES, "test")
                .withColumns(Unit.COUNT, "scenes", "found", "missed", "false")
                .withColumns(Unit.RATIO, "precision", "recall", "F1")
                .withColumns(Unit.PERCENT, "right count", "wholly right")
                .withColumns(Unit.DECIMAL, "view error", "ms");
        for (Evaluation run : runs) {
            DetectionScore score = run.score();
            table = table.withRow(
                    run.name(),
                    score.outcomes().size(),
                    score.right(),
                    score.missed(),
                    score.wrong(),
                    score.precision(),
                    score.recall(),
                    score.f1(),
                    score.rightCount(),
                    score.whollyRight(),
                    score.medianViewError(),
                    run.millis());
        }
        return table;
    }

    private static Table calibration(List<Evaluation> runs) {
        Table table = Table.of(CALIBRATION, "score")
                .withColumns(Unit.COUNT, "detections")
                .withColumns(Unit.RATIO, "mean score", "share right");
        for (int band = 1; band < SCORE_BANDS.length; band++) {
            double from = SCORE_BANDS[band - 1];
            double to = SCORE_BANDS[band];
            List<Answer> answers = runs.stream()
                    .flatMap(run -> run.score().answers().stream())
                    .filter(answer -> answer.detection().score() > from
                            && answer.detection().score() <= to)
                    .toList();
            if (!answers.isEmpty()) {
                table = table.withRow(
                        from + " to " + to,
                        answers.size(),
                        answers.stream()
                                        .mapToDouble(
                                                answer -> answer.detection().score())
                                        .sum()
                                / answers.size(),
                        (double) answers.stream().filter(Answer::right).count() / answers.size());
            }
        }
        return table;
    }

    /** Returns how precision and recall trade as the least score is raised. */
    private static Chart precisionAndRecall(List<Evaluation> runs) {
        Chart chart = Chart.of("Precision and recall, as the least score rises", "recall", "precision");
        for (Evaluation run : runs) {
            double[] scores = run.score().answers().stream()
                    .mapToDouble(answer -> answer.detection().score())
                    .sorted()
                    .toArray();
            int points = Math.min(scores.length, CURVE_POINTS);
            List<DetectionScore> cuts = IntStream.range(0, points)
                    .mapToObj(i -> run.score().above(scores[i * scores.length / points]))
                    .toList();
            chart = chart.withCurve(
                    run.name(),
                    cuts.stream().mapToDouble(DetectionScore::recall).toArray(),
                    cuts.stream().mapToDouble(DetectionScore::precision).toArray());
        }
        return chart;
    }

    /** Returns a run's confusion matrix. A false detection is set against a missed object whose box it has. */
    private static Confusion confusion(Evaluation run) {
        List<Confusion.Answer> pairs = new ArrayList<>();
        for (Outcome outcome : run.score().outcomes()) {
            List<Truth> missed = new ArrayList<>(outcome.missed());
            for (Answer answer : outcome.answers()) {
                Optional<Truth> truth = answer.truth();
                if (truth.isEmpty()) {
                    truth = missed.stream()
                            .filter(object -> mistakenFor(object, answer.detection(), outcome))
                            .findFirst();
                    truth.ifPresent(missed::remove);
                }
                pairs.add(new Confusion.Answer(
                        truth.map(Truth::label).orElse(Confusion.NOTHING),
                        answer.detection().label()));
            }
            missed.forEach(object -> pairs.add(new Confusion.Answer(object.label(), Confusion.NOTHING)));
        }
        return new Confusion("Confusion: " + run.name(), pairs);
    }

    private static boolean mistakenFor(Truth object, Detection detection, Outcome outcome) {
        return object.box().isPresent()
                ? Outcome.overlap(object, detection) >= Outcome.MIN_OVERLAP
                : outcome.mistakes() == 2;
    }

    /** Returns the scenes in which a run made the most mistakes. */
    private static Gallery mistakes(Evaluation run) {
        List<Outcome> outcomes = run.score().outcomes();
        return new Gallery(
                "Worst mistakes: " + run.name(),
                IntStream.range(0, outcomes.size())
                        .boxed()
                        .filter(index -> outcomes.get(index).mistakes() > 0)
                        .sorted(Comparator.comparingInt(
                                index -> -outcomes.get(index).mistakes()))
                        .limit(Gallery.SIZE)
                        .map(index -> picture(run.set().scene(index), outcomes.get(index)))
                        .toList());
    }

    private static Picture picture(Scene scene, Outcome outcome) {
        List<Mark> marks = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Truth object : outcome.missed()) {
            object.box().ifPresent(box -> marks.add(new Mark(object.label(), box, Verdict.MISSED)));
            faults.add("missed " + object.label());
        }
        for (Answer answer : outcome.answers()) {
            Detection found = answer.detection();
            marks.add(new Mark(found.label(), found.box(), answer.right() ? Verdict.RIGHT : Verdict.WRONG));
            if (!answer.right()) {
                faults.add("false " + found.label() + " (" + Unit.RATIO.format(found.score()) + ")");
            }
        }
        return new Picture(scene.name() + ": " + String.join(", ", faults), scene.image(), marks);
    }
}
