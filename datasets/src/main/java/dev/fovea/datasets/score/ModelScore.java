package dev.fovea.datasets.score;

import dev.fovea.Match;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.report.Confusion;
import dev.fovea.datasets.report.Note;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Section;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.Unit;
import dev.fovea.datasets.scene.LabelledFiles;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * How a model does on labelled images.
 *
 * @param report the figures of the images that could be used
 * @param problems why each of the others could not
 */
public record ModelScore(Report report, List<String> problems) {
    /** The title of the table with a row for each object. */
    public static final String BY_OBJECT = "Detection by object";

    /** The title of the table of how often {@code identify} is right. */
    public static final String IDENTIFICATION = "Identification";

    private static final String NAME = "all images";

    /** Copies the problems. */
    public ModelScore {
        problems = List.copyOf(problems);
    }

    /** An object's label, and the first few that {@code identify} gave for it. */
    private record Ranking(String truth, List<String> labels) {}

    private record Result(Outcome outcome, double millis, List<Ranking> rankings) {}

    /**
     * Detects in every image, and identifies every object that has a box or is alone in its image.
     *
     * @param query the options of detection
     * @param options of which the limit, back end, threads and progress count
     * @throws IOException if no image can be used
     */
    public static ModelScore of(String title, Recognizer model, Query query, LabelledFiles files, Options options)
            throws IOException {
        Recognizer recognizer = model.withBackend(options.backend()).withThreads(1);
        recognizer.detectMethod(query);
        List<Path> images = options.subset(files.images());
        Map<Integer, String> problems = new ConcurrentSkipListMap<>();
        List<List<Result>> attempts = options.map("scoring", images.size(), i -> {
            try {
                return List.of(test(recognizer, query, Images.read(images.get(i)), files.objects(images.get(i))));
            } catch (IOException e) {
                problems.put(i, String.valueOf(e.getMessage()));
            } catch (IllegalArgumentException e) {
                problems.put(i, images.get(i) + ": " + e.getMessage());
            }
            return List.<Result>of();
        });
        if (problems.size() == images.size()) {
            throw new IOException("no image could be scored: " + problems.get(0));
        }
        LabelledFiles used = new LabelledFiles();
        for (int i = 0; i < images.size(); i++) {
            if (!problems.containsKey(i)) {
                used.add(images.get(i), files.objects(images.get(i)));
            }
        }
        List<Result> results = attempts.stream().flatMap(List::stream).toList();
        Evaluation run = new Evaluation(
                NAME,
                used.set(NAME, List.of(), options),
                new DetectionScore(results.stream().map(Result::outcome).toList()),
                DetectionScore.median(
                        results.stream().mapToDouble(Result::millis).toArray()));
        List<Section> sections = new ArrayList<>(List.of(DetectionReport.figures(List.of(run)), byObject(run.score())));
        sections.addAll(caveats(used, recognizer, problems.size()));
        sections.addAll(DetectionReport.details(List.of(run)));
        sections.addAll(identification(
                results.stream().flatMap(result -> result.rankings.stream()).toList()));
        return new ModelScore(new Report(title, sections), List.copyOf(problems.values()));
    }

    private static Result test(Recognizer recognizer, Query query, Image image, List<Truth> objects) {
        List<Ranking> rankings = new ArrayList<>();
        List<Truth> inFrame = new ArrayList<>();
        for (Truth object : objects) {
            if (object.box().isPresent() || objects.size() == 1) {
                Box region = object.box().orElse(image.bounds());
                List<Match> matches = recognizer.identify(
                        image, Query.DEFAULT.withRegion(region).withTop(3));
                rankings.add(new Ranking(
                        object.label(), matches.stream().map(Match::label).toList()));
            }
            // Detections are cut to the image, so a true box must be too.
            inFrame.add(new Truth(
                    object.label(), object.box().map(image.bounds()::intersection), object.view(), object.placement()));
        }
        long start = System.nanoTime();
        Outcome outcome = Outcome.judge(inFrame, recognizer.detect(image, query));
        return new Result(outcome, (System.nanoTime() - start) / 1e6, rankings);
    }

    private static List<Note> caveats(LabelledFiles files, Recognizer recognizer, int unusable) {
        List<Note> notes = new ArrayList<>();
        List<String> unknown = files.images().stream()
                .flatMap(image -> files.objects(image).stream())
                .map(Truth::label)
                .distinct()
                .filter(label -> !recognizer.labels().contains(label))
                .toList();
        if (!unknown.isEmpty()) {
            notes.add(new Note("The model lacks these objects, which count as missed: " + String.join(", ", unknown)));
        }
        if (unusable > 0) {
            notes.add(new Note("Images that could not be scored, and are left out of every figure: " + unusable));
        }
        return notes;
    }

    private static Table byObject(DetectionScore score) {
        Map<String, double[]> counts = new TreeMap<>();
        for (Outcome outcome : score.outcomes()) {
            for (Outcome.Answer answer : outcome.answers()) {
                counts.computeIfAbsent(answer.detection().label(), label -> new double[3])[answer.right() ? 0 : 2]++;
            }
            outcome.missed().forEach(object -> counts.computeIfAbsent(object.label(), label -> new double[3])[1]++);
        }
        List<Table.Row> rows = new ArrayList<>();
        counts.forEach((label, n) ->
                rows.add(new Table.Row(label, List.of(n[0], n[1], n[2], n[0] / (n[0] + n[2]), n[0] / (n[0] + n[1])))));
        Table headings = Table.of(BY_OBJECT, "object")
                .withColumns(Unit.COUNT, "found", "missed", "false")
                .withColumns(Unit.RATIO, "precision", "recall");
        return new Table(BY_OBJECT, headings.rowHeading(), headings.columns(), rows);
    }

    private static List<Section> identification(List<Ranking> rankings) {
        if (rankings.isEmpty()) {
            return List.of();
        }
        List<Confusion.Answer> answers = rankings.stream()
                .map(ranking -> new Confusion.Answer(ranking.truth, ranking.labels.getFirst()))
                .toList();
        double first = (double) answers.stream()
                .filter(answer -> answer.truth().equals(answer.reported()))
                .count();
        double among = (double) rankings.stream()
                .filter(ranking -> ranking.labels.contains(ranking.truth))
                .count();
        return List.of(
                Table.of(IDENTIFICATION, "test")
                        .withColumns(Unit.COUNT, "objects")
                        .withColumns(Unit.PERCENT, "first", "in the first 3")
                        .withRow(NAME, rankings.size(), first / rankings.size(), among / rankings.size()),
                new Confusion("Confusion in identification", answers));
    }
}
