package dev.fovea.tests.pose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocols;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.score.DetectionReport;
import dev.fovea.tests.Outside;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The targets of {@code poses}, on the first scenes of the reporting seed. */
class PosesProtocolTest {
    private static Report run(int scenes, String... parts) throws IOException {
        Outside.data("coil-20");
        Options options =
                Options.of(Outside.data()).withLimit(scenes).withThreads(2).withParts(List.of(parts));
        return Protocols.named("poses").orElseThrow().run(options);
    }

    @Test
    void countsAndLocates() throws IOException {
        Table figures = run(60, "plain", "hidden").table(DetectionReport.FIGURES);
        assertThat(figures.figure("wavelet, plain", "right count")).isGreaterThanOrEqualTo(0.97);
        assertThat(figures.figure("wavelet, plain", "wholly right")).isGreaterThanOrEqualTo(0.95);
        assertThat(figures.figure("wavelet, plain", "view error")).isLessThanOrEqualTo(3);
        assertThat(figures.figure("wavelet, hidden", "F1")).isGreaterThanOrEqualTo(0.9);
        assertThat(figures.figure("wavelet-paper, plain", "F1")).isGreaterThanOrEqualTo(0.8);
    }

    @Test
    void findsRotatedObjectsAndRepeatsThePapersExperiments() throws IOException {
        Report report = run(8, "rotated", "table-1", "figure-4");
        assertThat(report.table(DetectionReport.FIGURES).figure("wavelet, rotated", "F1"))
                .isGreaterThanOrEqualTo(0.9);
        Table counts = report.table("Table 1, wavelet-paper: scenes by the error of their count");
        assertThat(counts.figure("0.40", "+2 or more")).isGreaterThan(counts.figure("0.70", "+2 or more"));
        assertThat(counts.figure("0.40", "-1")).isLessThan(counts.figure("0.70", "-1"));
        Table located = report.table("Figure 4A: objects found with at most some view error");
        assertThat(located.figure("wavelet, 36 views", "3°")).isGreaterThan(located.figure("wavelet, 9 views", "3°"));
    }
}
