package dev.fovea.datasets.histogram;

import dev.fovea.Method;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocol;
import dev.fovea.datasets.histogram.Trials.Judge;
import dev.fovea.datasets.report.Note;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.Unit;
import java.io.IOException;
import java.util.List;

/** The experiment of Schiele and Crowley's section 7, on whole images. */
final class RotationScale implements Protocol {
    @Override
    public String name() {
        return "rotation-scale";
    }

    @Override
    public String summary() {
        return "one view of 100 objects, identified at any rotation and at scales from 0.75 to 1.5";
    }

    @Override
    public Report run(Options options) throws IOException {
        TurnedViews views = new TurnedViews(options);
        Recognizer recognizer = views.train();
        List<Judge> judges = Squares.METHODS.stream()
                .map(method -> Judge.of(recognizer, Query.DEFAULT.withMethod(method)))
                .toList();
        Trials trials = new Trials(options, views.count(), views::trial, judges);
        Table table = Table.of("Recognition", "method")
                .withColumns(Unit.COUNT, "errors")
                .withColumns(Unit.PERCENT, "identified", "paper");
        for (Method method : Squares.METHODS) {
            int judge = Squares.METHODS.indexOf(method);
            table = table.withRow(method.toString(), trials.errors(judge), trials.accuracy(judge), 1);
        }
        return Report.of(
                name(),
                new Note(trials.count() + " resampled views of COIL-100. The paper has photographs of other objects."),
                table,
                trials.gallery("Mistakes of Bayes", 0));
    }
}
