package dev.fovea.tests.histogram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocols;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Table;
import dev.fovea.tests.Outside;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Seeded subsets of the protocols on COIL. The bounds allow for the subsets' size. */
class HistogramProtocolsTest {
    private static Report run(String protocol, int limit, String... parts) throws IOException {
        Options options =
                Options.of(Outside.data()).withLimit(limit).withThreads(2).withParts(List.of(parts));
        return Protocols.named(protocol).orElseThrow().run(options);
    }

    @Test
    void occlusionTable() throws IOException {
        Table errors = run("occlusion-table", 180, "plain").table("Errors");
        assertThat(errors.figure("25", "bayes")).isLessThanOrEqualTo(15);
        assertThat(errors.figure("100", "bayes")).isLessThanOrEqualTo(1);
        assertThat(errors.figure("whole", "intersection")).isZero();
        assertThat(errors.figure("whole", "chi2")).isZero();
    }

    @Test
    void rotationScale() throws IOException {
        Table table = run("rotation-scale", 100).table("Recognition");
        for (String method : List.of("bayes", "intersection", "chi2")) {
            assertThat(table.figure(method, "errors")).as(method).isLessThanOrEqualTo(1);
        }
    }

    @Test
    void threeObjects() throws IOException {
        Table table = run("three-objects", 200).table("Found among the first matches");
        assertThat(table.figure("3", "overall")).isGreaterThanOrEqualTo(0.98);
        assertThat(table.figure("4", "overall")).isGreaterThanOrEqualTo(0.99);
    }

    @Test
    void fourViews() throws IOException {
        Table table = run("views-4", 600).table("Recognition");
        assertThat(2 * table.figure("default", "errors"))
                .isLessThanOrEqualTo(table.figure("colour histograms", "errors"));
    }

    @Test
    void halfHidden() throws IOException {
        assertThat(run("half-hidden", 200).table("Recognition").figure("default", "identified"))
                .isGreaterThanOrEqualTo(0.93);
    }
}
