package dev.fovea.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategoryChartBuilder;
import org.knowm.xchart.CategorySeries;
import org.knowm.xchart.style.Styler;

/** Draws each suite's times: a point for each back end and peer in each case, on a logarithmic axis. */
final class Plots {
    private Plots() {}

    static void write(Path folder, List<Timing> timings) throws IOException {
        for (List<Timing> suite :
                timings.stream().collect(Collectors.groupingBy(Timing::suite)).values()) {
            String name = suite.getFirst().name().split("\\.", 2)[0];
            boolean hasPeers =
                    suite.stream().anyMatch(timing -> timing.backend().isEmpty());
            Map<String, Map<String, Double>> series = new TreeMap<>();
            for (Timing timing : suite) {
                series.computeIfAbsent(
                                timing.backend().isEmpty() ? timing.method() : timing.backend(), key -> new TreeMap<>())
                        .putIfAbsent(category(timing, hasPeers), timing.millis());
            }
            List<String> categories = suite.stream()
                    .map(timing -> category(timing, hasPeers))
                    .distinct()
                    .toList();
            CategoryChart chart = new CategoryChartBuilder()
                    .width(Math.max(640, 300 + 20 * categories.size()))
                    .height(480)
                    .title(name)
                    .yAxisTitle("milliseconds")
                    .build();
            chart.getStyler()
                    .setDefaultSeriesRenderStyle(CategorySeries.CategorySeriesRenderStyle.Scatter)
                    .setOverlapped(true)
                    .setYAxisLogarithmic(true)
                    .setXAxisLabelRotation(categories.size() > 6 ? 90 : 0)
                    .setYAxisDecimalPattern("0.######")
                    .setChartBackgroundColor(java.awt.Color.WHITE)
                    .setLegendPosition(Styler.LegendPosition.OutsideE);
            series.forEach((label, times) -> chart.addSeries(
                    label, categories, categories.stream().map(times::get).toList()));
            BitmapEncoder.saveBitmap(chart, folder.resolve(name + ".png").toString(), BitmapEncoder.BitmapFormat.PNG);
        }
    }

    private static String category(Timing timing, boolean hasPeers) {
        String values = String.join(" ", timing.parameters().values());
        return hasPeers && !values.isEmpty() ? values : (timing.method() + " " + values).strip();
    }
}
