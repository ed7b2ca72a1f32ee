package dev.fovea.bench;

import java.util.ArrayList;
import java.util.List;

/** Sets each timing of Fovea beside its peers, as its {@link Ratio} annotations ask. */
final class Ratios {
    private Ratios() {}

    record Row(Timing timing, String peer, double ratio, double target) {}

    static List<Row> of(List<Timing> timings) {
        List<Row> rows = new ArrayList<>();
        for (Timing timing : timings) {
            for (Ratio ratio : timing.annotations(Ratio.class)) {
                if (!applies(ratio, timing)) {
                    continue;
                }
                double target = switch (timing.backend()) {
                    case "scalar" -> ratio.scalar();
                    case "vector" -> ratio.vector();
                    default -> ratio.c();
                };
                if (ratio.peerMillis() > 0) {
                    rows.add(new Row(timing, ratio.peer(), ratio.peerMillis() / timing.millis(), target));
                }
                timings.stream()
                        .filter(peer -> peer.isPeerOf(timing, ratio.peer()))
                        .forEach(peer ->
                                rows.add(new Row(timing, ratio.peer(), peer.millis() / timing.millis(), target)));
            }
        }
        return rows;
    }

    private static boolean applies(Ratio ratio, Timing timing) {
        return ratio.when().length == 0
                || timing.parameters().entrySet().stream()
                        .anyMatch(parameter -> List.of(ratio.when()).contains(parameter.toString()));
    }
}
