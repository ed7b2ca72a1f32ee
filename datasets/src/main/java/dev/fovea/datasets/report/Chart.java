package dev.fovea.datasets.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Curves on shared axes. Only the HTML page draws them, so figures that matter belong in a table too.
 *
 * @param title what the curves show
 * @param xAxis the name of the horizontal axis
 * @param yAxis the name of the vertical axis
 * @param curves the curves
 */
public record Chart(String title, String xAxis, String yAxis, List<Curve> curves) implements Section {
    /** A point of a curve. */
    public record Sample(double x, double y) {}

    /** A named line through some points. */
    public record Curve(String name, List<Sample> samples) {}

    /** Copies the curves. */
    public Chart {
        curves = List.copyOf(curves);
    }

    /** Returns a chart that has no curves yet. */
    public static Chart of(String title, String xAxis, String yAxis) {
        return new Chart(title, xAxis, yAxis, List.of());
    }

    /** Returns this chart with one more curve. Points that are not finite are left out. */
    public Chart withCurve(String name, double[] x, double[] y) {
        List<Curve> more = new ArrayList<>(curves);
        more.add(new Curve(
                name,
                IntStream.range(0, x.length)
                        .filter(i -> Double.isFinite(x[i] + y[i]))
                        .mapToObj(i -> new Sample(x[i], y[i]))
                        .toList()));
        return new Chart(title, xAxis, yAxis, more);
    }
}
