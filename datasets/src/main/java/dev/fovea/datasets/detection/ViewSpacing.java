package dev.fovea.datasets.detection;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.View;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.report.Chart;
import dev.fovea.datasets.report.Section;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.Unit;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.score.DetectionScore;
import dev.fovea.datasets.score.Evaluation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Grzegorzek's Figure 4: how the results depend on the number of training views. */
final class ViewSpacing {
    private static final int[] VIEWS = {9, 12, 18, 36};
    private static final double[] DEGREES = {1, 2, 3, 5, 10, 20};
    private static final double[] BEST_SHARES = {0.5, 0.7, 0.8, 0.9, 0.95, 1};

    private ViewSpacing() {}

    private record Run(String preset, int views, DetectionScore score, double trainingSeconds, double sceneMillis) {
        String name() {
            return preset + ", " + views + " views";
        }

        /** Returns the share of all objects that were found with a view error of at most some degrees. */
        double within(double degrees) {
            return (double) Arrays.stream(score.viewErrors())
                            .filter(error -> error <= degrees)
                            .count()
                    / (score.right() + score.missed());
        }

        double meanErrorOfBest(double share) {
            double[] errors = score.viewErrors();
            return Arrays.stream(errors, 0, (int) Math.ceil(share * errors.length))
                    .average()
                    .orElse(Double.NaN);
        }

        /** Returns the share of the rightly counted scenes that are wholly right. */
        double classified() {
            return score.whollyRight() / score.rightCount();
        }
    }

    /** Returns the four panels, each as a table and a chart. */
    static List<Section> sections(SceneSet set, Options options) throws IOException {
        long objects = set.training().stream().map(View::label).distinct().count();
        List<Run> runs = new ArrayList<>();
        for (String preset : PosesProtocol.PRESETS) {
            for (int views : VIEWS) {
                List<View> training = set.training().stream()
                        .filter(view -> view.viewpoint().angle().orElseThrow() % (360.0 / views) == 0)
                        .toList();
                long start = System.nanoTime();
                Recognizer recognizer = options.withThreads(1).train(Preset.named(preset), training);
                double seconds = (System.nanoTime() - start) / 1e9 / objects;
                Evaluation run = Evaluation.run(preset + ", " + views + " views", set, recognizer::detect, options);
                runs.add(new Run(preset, views, run.score(), seconds, run.millis()));
            }
        }
        List<Section> sections = new ArrayList<>(localization(runs));
        sections.addAll(meanErrors(runs));
        Table table = Table.of("Figure 4C and 4D: classification in rightly counted scenes, and time", "model")
                .withColumns(Unit.PERCENT, "right count", "classified")
                .withColumns(Unit.RATIO, "s to train an object")
                .withColumns(Unit.DECIMAL, "s for 500 scenes");
        for (Run run : runs) {
            table = table.withRow(
                    run.name(), run.score.rightCount(), run.classified(), run.trainingSeconds, run.sceneMillis / 2);
        }
        sections.add(table.withRow("printed, 60 views", 0.97, 0.827, 67, 70));
        sections.add(byViews(
                Chart.of("Figure 4C: classification rate", "training views", "share"), "", runs, Run::classified));
        Chart time = Chart.of("Figure 4D: time", "training views", "seconds");
        time = byViews(time, ", training an object", runs, Run::trainingSeconds);
        sections.add(byViews(time, ", 500 scenes", runs, run -> run.sceneMillis / 2));
        return sections;
    }

    private static List<Section> localization(List<Run> runs) {
        String title = "Figure 4A: objects found with at most some view error";
        Table table = Table.of(title, "model").withColumns(Unit.PERCENT, names(DEGREES, 1, "°"));
        Chart chart = Chart.of(title, "degrees", "share of objects");
        double[] degrees =
                IntStream.rangeClosed(0, 40).mapToDouble(i -> i / 2.0).toArray();
        for (Run run : runs) {
            table = table.withRow(
                    run.name(), Arrays.stream(DEGREES).map(run::within).toArray());
            chart = chart.withCurve(
                    run.name(), degrees, Arrays.stream(degrees).map(run::within).toArray());
        }
        return List.of(table, chart);
    }

    private static List<Section> meanErrors(List<Run> runs) {
        String title = "Figure 4B: mean view error of the best localizations, in degrees";
        Table table = Table.of(title, "model").withColumns(Unit.DECIMAL, names(BEST_SHARES, 100, "%"));
        Chart chart = Chart.of(title, "share of localizations", "degrees");
        for (Run run : runs) {
            double[] errors =
                    Arrays.stream(BEST_SHARES).map(run::meanErrorOfBest).toArray();
            table = table.withRow(run.name(), errors);
            chart = chart.withCurve(run.name(), BEST_SHARES, errors);
        }
        return List.of(table, chart);
    }

    private static String[] names(double[] values, int factor, String unit) {
        return Arrays.stream(values)
                .mapToObj(value -> Math.round(value * factor) + unit)
                .toArray(String[]::new);
    }

    private static Chart byViews(Chart chart, String suffix, List<Run> runs, ToDoubleFunction<Run> figure) {
        Chart drawn = chart;
        for (String preset : PosesProtocol.PRESETS) {
            drawn = drawn.withCurve(
                    preset + suffix,
                    Arrays.stream(VIEWS).asDoubleStream().toArray(),
                    runs.stream()
                            .filter(run -> run.preset.equals(preset))
                            .mapToDouble(figure)
                            .toArray());
        }
        return drawn;
    }
}
