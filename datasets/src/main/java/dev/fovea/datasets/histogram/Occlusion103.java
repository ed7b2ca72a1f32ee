package dev.fovea.datasets.histogram;

import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocol;
import dev.fovea.datasets.report.Note;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Unit;
import java.io.IOException;

/** The recognition rates of Schiele and Crowley's Table 1, with rotation and scale unknown. */
final class Occlusion103 implements Protocol {
    private static final double[] PAPER = {0.133, 0.762, 0.908, 0.962, 0.993, 0.999, 1, 1};

    @Override
    public String name() {
        return "occlusion-103";
    }

    @Override
    public String summary() {
        return "the images of rotation-scale, identified through centred squares of samples";
    }

    @Override
    public Report run(Options options) throws IOException {
        TurnedViews views = new TurnedViews(options);
        Squares squares = new Squares(options, views.train(), views.count(), views::trial);
        return Report.of(
                name(),
                new Note(views.count()
                        + " resampled views of COIL-100. The paper has 1,327 photographs of 103 objects."),
                squares.table("Recognition", Unit.PERCENT, PAPER),
                squares.chart("Recognition"));
    }
}
