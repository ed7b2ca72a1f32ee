package dev.fovea.datasets.histogram;

import dev.fovea.HistogramPreset;
import dev.fovea.Recognizer;
import dev.fovea.View;
import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Coil.Shot;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocol;
import dev.fovea.datasets.histogram.Trials.Trial;
import dev.fovea.datasets.report.Note;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Unit;
import java.io.IOException;
import java.util.List;

/** The Columbia row of Schiele and Crowley's Table 1, and their Figure 4. */
final class OcclusionTable implements Protocol {
    private static final double[] PAPER_ERRORS = {573, 42, 0, 0, 0, 0, 0, 0};

    @Override
    public String name() {
        return "occlusion-table";
    }

    @Override
    public String summary() {
        return "COIL-20's unseen views, identified through centred squares of samples";
    }

    @Override
    public List<String> parts() {
        return List.of("plain", "normalised");
    }

    @Override
    public Report run(Options options) throws IOException {
        Coil coil = Coil.coil20(options.data());
        List<View> training = coil.shots(object -> true, degrees -> degrees % 10 == 0).stream()
                .map(coil::view)
                .toList();
        List<Shot> tests = options.subset(coil.shots(object -> true, degrees -> degrees % 10 != 0));
        Report report = Report.of(
                name(),
                new Note(tests.size() + " test images. The paper has 720, and 83 other objects in its database."));
        for (String part : options.partsOf(parts())) {
            boolean normalized = part.equals("normalised");
            Recognizer recognizer = options.train(HistogramPreset.dxdy().withEnergyNormalization(normalized), training);
            Squares squares = new Squares(
                    options,
                    recognizer,
                    tests.size(),
                    i -> new Trial(tests.get(i).label(), coil.view(tests.get(i)).image()));
            String suffix = normalized ? ", energy-normalised" : "";
            report = report.with(squares.table("Errors" + suffix, Unit.COUNT, PAPER_ERRORS))
                    .with(squares.chart("Recognition" + suffix));
        }
        return report;
    }
}
