package dev.fovea.bench.detect;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.detection.CoilScenes;
import dev.fovea.datasets.detection.Photos;
import dev.fovea.datasets.detection.PoseScenes;
import dev.fovea.datasets.report.Note;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.TextReport;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.score.DetectionReport;
import dev.fovea.datasets.score.Evaluation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores Fovea and the SIFT detector on the same scenes. */
@Command(name = "bench/accuracy", mixinStandardHelpOptions = true, description = "Scores Fovea beside OpenCV's SIFT.")
public final class CompareWithSift implements Callable<Integer> {
    private static final List<String> SETS =
            Stream.concat(Photos.NAMES.stream(), Stream.of("clutter", "poses")).toList();

    private static final int MAX_THRESHOLD = 100;

    @Parameters(paramLabel = "SET", description = "clutter, poses, or a set of photos. Default: all.")
    private List<String> sets = new ArrayList<>();

    @Option(names = "--data", paramLabel = "DIR", description = "Default: ${DEFAULT-VALUE}.")
    private Path data = Path.of("../shared/data");

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = Options.REPORTING_SEED;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "The most scenes of each set. Default: ${DEFAULT-VALUE}.")
    private int limit = 500;

    public static void main(String[] args) {
        System.exit(new CommandLine(new CompareWithSift()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        Options options = Options.of(data).withSeed(seed).withLimit(limit);
        List<Evaluation> runs = new ArrayList<>();
        for (String name : options.withParts(sets).partsOf(SETS)) {
            SceneSet set = switch (name) {
                case "clutter" -> CoilScenes.clutter(options);
                case "poses" -> PoseScenes.PLAIN.open(options);
                default -> Photos.open(name, options);
            };

            Recognizer fovea =
                    options.train(Preset.named(name.equals("poses") ? "wavelet" : "default"), set.training());
            runs.add(Evaluation.run(name + ", Fovea", set, fovea::detect, options));
            runs.add(sift(name + ", stock SIFT", set, SiftSettings.STOCK, options));
            runs.add(sift(name + ", tuned SIFT", set, SiftSettings.TUNED, options));
        }
        System.out.print(TextReport.of(Report.of(
                "Fovea beside SIFT, on one thread",
                DetectionReport.figures(runs),
                new Note("SIFT gets the least number of inliers that is best for each set, chosen on these very scenes."
                        + " Fovea runs with its defaults."))));
        return 0;
    }

    /** Runs SIFT, and keeps the detections above the threshold that gives it the best F1. */
    static Evaluation sift(String name, SceneSet set, SiftSettings settings, Options options) {
        Evaluation all =
                Evaluation.run(name, set, new SiftDetector(set.training(), settings)::detect, options.withThreads(1));
        int best = IntStream.rangeClosed(3, MAX_THRESHOLD)
                .boxed()
                .max(Comparator.comparingDouble(
                        least -> all.score().above(least).f1()))
                .orElseThrow();
        return new Evaluation(name + ", " + best + " inliers", set, all.score().above(best), all.millis());
    }
}
