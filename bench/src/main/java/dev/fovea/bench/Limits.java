package dev.fovea.bench;

import dev.fovea.bench.survey.KernelLimitsSuite;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sets each kernel's time beside the least that its {@link Cost} allows on this processor. */
final class Limits {
    private Limits() {}

    /** The shares of the peak rates of arithmetic and of copying that a kernel reaches. */
    record Row(Timing timing, double arithmetic, double memory) {}

    static List<Row> of(List<Timing> timings) {
        List<Row> rows = new ArrayList<>();
        for (Timing timing : timings) {
            Optional<Timing> arithmetic = peak("arithmetic", timing, timings);
            Optional<Timing> copy = peak("copy", timing, timings);
            for (Cost cost : timing.annotations(Cost.class)) {
                if (arithmetic.isPresent() && copy.isPresent()) {
                    double rate = Integer.parseInt(timing.parameters().get("width")) / timing.millis();
                    rows.add(new Row(
                            timing,
                            cost.operations() * rate * arithmetic.get().millis() / KernelLimitsSuite.OPERATIONS,
                            cost.bytes() * rate * copy.get().millis() / KernelLimitsSuite.BYTES));
                }
            }
        }
        return rows;
    }

    private static Optional<Timing> peak(String method, Timing kernel, List<Timing> timings) {
        return timings.stream()
                .filter(peak -> peak.suite().equals(KernelLimitsSuite.class.getName())
                        && peak.method().equals(method)
                        && peak.sharesConditions(kernel))
                .findFirst();
    }
}
