package dev.fovea.datasets;

import dev.fovea.datasets.report.Report;
import java.io.IOException;
import java.util.List;

/** A seeded experiment: what to train on, what to test on, and which figures to report. */
public interface Protocol {
    /** Returns the name as the command line spells it. */
    String name();

    /** Returns one line that says what is measured. */
    String summary();

    /** Returns the names of the parts that can be run alone. */
    default List<String> parts() {
        return List.of(name());
    }

    /** Runs the experiment. The same options give the same figures, times aside, on any number of threads. */
    Report run(Options options) throws IOException;
}
