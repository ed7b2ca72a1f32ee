package dev.fovea.bench;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategoryChartBuilder;
import org.knowm.xchart.CategorySeries.CategorySeriesRenderStyle;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Points by category on a logarithmic axis, with a colour for each back end or peer and a shape for each variant. */
final class Plot {
    private static final List<String> BACKENDS = List.of("scalar", "vector", "native");
    private static final int[] COLORS = {0x009e73, 0x0072b2, 0xd55e00, 0x000000, 0x999999, 0xcc79a7, 0xe69f00};
    private static final List<Marker> SHAPES =
            List.of(SeriesMarkers.CIRCLE, SeriesMarkers.TRIANGLE_UP, SeriesMarkers.PLUS, SeriesMarkers.SQUARE);

    private record Series(String who, String variant) {}

    private final String title;
    private final String unit;
    private final Map<Series, Map<String, Double>> points = new LinkedHashMap<>();
    private final Map<String, Double> lines = new LinkedHashMap<>();

    Plot(String title, String unit) {
        this.title = title;
        this.unit = unit;
    }

    void add(String category, String who, String variant, double value) {
        points.computeIfAbsent(new Series(who, variant), key -> new LinkedHashMap<>())
                .put(category, value);
    }

    Plot withLine(String name, double level) {
        lines.put(name, level);
        return this;
    }

    /** Writes a PNG, unless there are no points. */
    void save(Path file) throws IOException {
        List<String> categories = points.values().stream()
                .flatMap(values -> values.keySet().stream())
                .distinct()
                .toList();
        if (categories.isEmpty()) {
            return;
        }
        CategoryChart chart = new CategoryChartBuilder()
                .width(Math.max(840, 320 + 26 * categories.size()))
                .height(560)
                .title(title)
                .yAxisTitle(unit)
                .build();
        chart.getStyler()
                .setDefaultSeriesRenderStyle(CategorySeriesRenderStyle.Scatter)
                .setOverlapped(true)
                .setYAxisLogarithmic(true)
                .setXAxisLabelRotation(categories.size() > 4 ? 90 : 0)
                .setYAxisDecimalPattern("0.######")
                .setChartBackgroundColor(Color.WHITE)
                .setLegendPosition(Styler.LegendPosition.OutsideE);
        List<String> sides = Stream.concat(
                        BACKENDS.stream(), points.keySet().stream().map(Series::who))
                .distinct()
                .toList();
        List<String> variants =
                points.keySet().stream().map(Series::variant).distinct().toList();
        points.forEach((series, values) -> chart.addSeries(
                        series.who + " " + series.variant,
                        categories,
                        categories.stream().map(values::get).toList())
                .setMarker(SHAPES.get(variants.indexOf(series.variant) % SHAPES.size()))
                .setMarkerColor(new Color(COLORS[sides.indexOf(series.who) % COLORS.length])));
        lines.forEach((name, level) -> chart.addSeries(name, categories, Collections.nCopies(categories.size(), level))
                .setChartCategorySeriesRenderStyle(CategorySeriesRenderStyle.Line)
                .setMarker(SeriesMarkers.NONE)
                .setLineColor(Color.BLACK));
        BitmapEncoder.saveBitmap(chart, file.toString(), BitmapEncoder.BitmapFormat.PNG);
    }
}
