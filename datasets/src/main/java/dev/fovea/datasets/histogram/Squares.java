package dev.fovea.datasets.histogram;

import dev.fovea.Method;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.histogram.Trials.Judge;
import dev.fovea.datasets.histogram.Trials.Trial;
import dev.fovea.datasets.report.Chart;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.Unit;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The paper's occlusion: each image is identified through centred squares of more and more samples. */
final class Squares {
    /** The methods that the paper compares. */
    static final List<Method> METHODS = List.of(Method.BAYES, Method.INTERSECTION, Method.CHI2);

    /** The samples along each square's side. The whole image comes after these. */
    private static final int[] SIDES = {1, 5, 10, 15, 20, 25, 30};

    private final Trials trials;

    Squares(Options options, Recognizer recognizer, int count, IntFunction<Trial> images) {
        List<Judge> judges = new ArrayList<>();
        for (int square = 0; square <= SIDES.length; square++) {
            for (Method method : METHODS) {
                int chosen = square;
                Query query = Query.DEFAULT.withMethod(method);
                judges.add(image -> Judge.of(recognizer, query.withRegion(box(image, chosen)))
                        .apply(image));
            }
        }
        trials = new Trials(options, count, images, judges);
    }

    private static Box box(Image image, int square) {
        if (square == SIDES.length) {
            return image.bounds();
        }
        int side = SIDES[square] * Query.DEFAULT.sampleStep();
        return new Box((image.width() - side) / 2, (image.height() - side) / 2, side, side);
    }

    /** Returns a row for each square, with the paper's figure for Bayes in the last column. */
    Table table(String title, Unit unit, double... paper) {
        Table table = Table.of(title, "samples")
                .withColumns(unit, METHODS.stream().map(Method::toString).toArray(String[]::new))
                .withColumns(unit, "paper's bayes");
        for (int square = 0; square <= SIDES.length; square++) {
            double[] figures = new double[METHODS.size() + 1];
            for (int method = 0; method < METHODS.size(); method++) {
                int judge = square * METHODS.size() + method;
                figures[method] = unit == Unit.COUNT ? trials.errors(judge) : trials.accuracy(judge);
            }
            figures[METHODS.size()] = square < paper.length ? paper[square] : Double.NaN;
            table = table.withRow(square < SIDES.length ? "" + SIDES[square] * SIDES[square] : "whole", figures);
        }
        return table;
    }

    Chart chart(String title) {
        Chart chart = Chart.of(title, "samples", "share identified");
        double[] samples = IntStream.of(SIDES).mapToDouble(side -> side * side).toArray();
        for (Method method : METHODS) {
            double[] accuracy = IntStream.range(0, SIDES.length)
                    .mapToDouble(square -> trials.accuracy(square * METHODS.size() + METHODS.indexOf(method)))
                    .toArray();
            chart = chart.withCurve(method.toString(), samples, accuracy);
        }
        return chart;
    }
}
