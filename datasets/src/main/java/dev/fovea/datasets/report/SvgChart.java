package dev.fovea.datasets.report;

import dev.fovea.datasets.report.Chart.Curve;
import dev.fovea.datasets.report.Chart.Sample;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Draws a chart into a page. */
final class SvgChart {
    private static final int LEFT = 64;
    private static final int RIGHT = 680;
    private static final int TOP = 12;
    private static final int BOTTOM = 320;

    /** Okabe and Ito's colours, which the colour-blind can tell apart. */
    private static final List<String> COLORS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999");

    private SvgChart() {}

    /** An axis from one round number to another, in steps of 1, 2 or 5 times a power of ten. */
    private record Axis(double step, long first, long last, int from, int to) {
        static Axis around(Chart chart, ToDoubleFunction<Sample> coordinate, int from, int to) {
            DoubleSummaryStatistics range = chart.curves().stream()
                    .flatMap(curve -> curve.samples().stream())
                    .mapToDouble(coordinate)
                    .summaryStatistics();
            double rough = (range.getMax() > range.getMin() ? range.getMax() - range.getMin() : 1) / 6;
            double power = Math.pow(10, Math.floor(Math.log10(rough)));
            double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
            long last = (long) Math.ceil(range.getMax() / step - 1e-9);
            return new Axis(step, Math.min(last - 1, (long) Math.floor(range.getMin() / step + 1e-9)), last, from, to);
        }

        double place(double value) {
            return from + (to - from) * (value / step - first) / (last - first);
        }

        String label(long tick) {
            return new BigDecimal(tick * step, new MathContext(9))
                    .stripTrailingZeros()
                    .toPlainString();
        }
    }

    static void write(Chart chart, Markup page) {
        if (chart.curves().stream().allMatch(curve -> curve.samples().isEmpty())) {
            return;
        }
        Axis x = Axis.around(chart, Sample::x, LEFT, RIGHT);
        Axis y = Axis.around(chart, Sample::y, BOTTOM, TOP);
        page.add("<h2>%s</h2>\n", chart.title());
        page.add("<svg class=\"chart\" viewBox=\"0 0 704 366\" role=\"img\" aria-label=\"%s\">\n", chart.title());
        for (long tick = x.first; tick <= x.last; tick++) {
            double at = x.place(tick * x.step);
            page.add("<path d=\"M%.1f %dV%d\" stroke=\"#dde1e8\"/>", at, TOP, BOTTOM);
            page.add("<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%s</text>\n", at, BOTTOM + 18, x.label(tick));
        }
        for (long tick = y.first; tick <= y.last; tick++) {
            double at = y.place(tick * y.step);
            page.add("<path d=\"M%d %.1fH%d\" stroke=\"#dde1e8\"/>", LEFT, at, RIGHT);
            page.add("<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>\n", LEFT - 6, at + 4, y.label(tick));
        }
        page.add("<g text-anchor=\"middle\"><text x=\"%d\" y=\"360\">%s</text>", (LEFT + RIGHT) / 2, chart.xAxis());
        page.add("<text transform=\"translate(13 %d) rotate(-90)\">%s</text></g>\n", (TOP + BOTTOM) / 2, chart.yAxis());
        for (int i = 0; i < chart.curves().size(); i++) {
            curve(chart.curves().get(i), color(i), x, y, page);
        }
        page.add("</svg>\n<ul class=\"legend\">");
        for (int i = 0; i < chart.curves().size(); i++) {
            page.add(
                    "<li><span style=\"color:%s\">■</span> %s</li>",
                    color(i), chart.curves().get(i).name());
        }
        page.add("</ul>\n");
    }

    private static String color(int curve) {
        return COLORS.get(curve % COLORS.size());
    }

    private static void curve(Curve curve, String color, Axis x, Axis y, Markup page) {
        page.add("<polyline fill=\"none\" stroke-width=\"2\" stroke=\"%s\" points=\"", color);
        curve.samples().forEach(sample -> page.add("%.1f,%.1f ", x.place(sample.x()), y.place(sample.y())));
        page.add("\"/>\n");
        if (curve.samples().size() <= 20) {
            for (Sample sample : curve.samples()) {
                page.add(
                        "<circle r=\"3\" cx=\"%.1f\" cy=\"%.1f\" fill=\"%s\"/>",
                        x.place(sample.x()), y.place(sample.y()), color);
            }
        }
    }
}
