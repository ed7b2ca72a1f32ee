package dev.fovea.datasets.detection;

import dev.fovea.Preset;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocol;
import dev.fovea.datasets.report.Note;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Section;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.Unit;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.score.DetectionReport;
import dev.fovea.datasets.score.DetectionScore;
import dev.fovea.datasets.score.Evaluation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Counts and locates objects with both wavelet presets, and repeats Grzegorzek's experiments. */
final class PosesProtocol implements Protocol {
    static final List<String> PRESETS = List.of("wavelet", "wavelet-paper");

    private static final int MAX_KEPT = 500;
    private static final List<String> PARTS = List.of("plain", "hidden", "rotated", "table-1", "figure-4");

    /** The paper's Table 1, in percent: the abort criterion, then the scenes with −2 to +2 objects too many. */
    private static final int[][] PRINTED_COUNTS = {
        {40, 0, 0, 82, 14, 4},
        {45, 0, 0, 85, 12, 3},
        {50, 0, 0, 91, 7, 2},
        {55, 0, 0, 95, 3, 2},
        {60, 0, 3, 97, 0, 0},
        {65, 1, 5, 94, 0, 0},
        {70, 3, 13, 84, 0, 0}
    };

    @Override
    public String name() {
        return "poses";
    }

    @Override
    public String summary() {
        return "the number, place and turntable angle of grey objects, by both wavelet presets";
    }

    @Override
    public List<String> parts() {
        return PARTS;
    }

    @Override
    public Report run(Options options) throws IOException {
        List<String> parts = options.partsOf(PARTS);
        SceneSet plain = kept(PoseScenes.PLAIN.open(options));
        List<Evaluation> runs = new ArrayList<>();
        List<Section> paper = new ArrayList<>();
        for (String preset : PRESETS) {
            Recognizer recognizer = options.train(Preset.named(preset), plain.training());
            for (PoseScenes variant : PoseScenes.values()) {
                String part = variant.name().toLowerCase(Locale.ROOT);
                if (parts.contains(part)) {
                    Query query = Query.DEFAULT.withRotationRange(variant == PoseScenes.ROTATED ? 180 : 0);
                    runs.add(Evaluation.run(
                            preset + ", " + part,
                            variant.open(options),
                            image -> recognizer.detect(image, query),
                            options));
                }
            }
            if (parts.contains("table-1")) {
                paper.add(counts(recognizer, plain, options));
            }
        }
        if (parts.contains("figure-4")) {
            paper.addAll(ViewSpacing.sections(plain, options));
        }
        List<Section> sections = new ArrayList<>();
        if (!runs.isEmpty()) {
            sections.add(DetectionReport.figures(runs));
        }
        if (!paper.isEmpty()) {
            sections.add(new Note("The printed figures are those of Grzegorzek, Pasumarthy, Reinhold and Niemann. Their"
                    + " images are not public, so the data differ."));
            sections.addAll(paper);
        }
        sections.addAll(DetectionReport.details(runs));
        return new Report(name() + ": " + summary(), sections);
    }

    /** The paper's experiments go over the same scenes many times, and composing one takes longer than searching it. */
    private static SceneSet kept(SceneSet set) {
        Map<Integer, Scene> scenes = new ConcurrentHashMap<>();
        return new SceneSet(
                set.name(),
                set.training(),
                set.size(),
                index -> index < MAX_KEPT ? scenes.computeIfAbsent(index, set::scene) : set.scene(index));
    }

    private static Table counts(Recognizer recognizer, SceneSet set, Options options) {
        String preset = recognizer.preset().name();
        Table table = Table.of("Table 1, " + preset + ": scenes by the error of their count", "S_p")
                .withColumns(Unit.PERCENT, "-2 or less", "-1", "right", "+1", "+2 or more")
                .withColumns(Unit.PERCENT, "printed -2", "printed -1", "printed right", "printed +1", "printed +2");
        for (int[] printed : PRINTED_COUNTS) {
            Query query = Query.DEFAULT.withMinVisible(printed[0] / 100.0);
            String criterion = "0." + printed[0];
            DetectionScore score = Evaluation.run(
                            preset + ", S_p " + criterion, set, image -> recognizer.detect(image, query), options)
                    .score();
            double[] shares = new double[10];
            for (int i = 0; i < 5; i++) {
                int error = i - 2;
                shares[i] = score.share(outcome -> Math.clamp(outcome.countError(), -2, 2) == error);
                shares[5 + i] = printed[1 + i] / 100.0;
            }
            table = table.withRow(criterion, shares);
        }
        return table;
    }
}
