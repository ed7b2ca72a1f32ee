package dev.fovea.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Chooses the plots of a run: one for each suite, one for all kernels, frame rates, and the kernels' limits. */
final class Plots {
    private static final String KERNELS = "Kernel";
    private static final List<String> OF_FRAMES = List.of("Hashing", "Scene");

    private Plots() {}

    static void write(Path folder, List<Timing> timings, List<Limits.Row> limits) throws IOException {
        Map<String, List<Timing>> bySuite = timings.stream()
                .collect(Collectors.groupingBy(t -> t.annotations(Cost.class).isEmpty() ? suite(t) : KERNELS));
        for (Map.Entry<String, List<Timing>> suite : bySuite.entrySet()) {
            times(suite.getKey(), suite.getValue()).save(folder.resolve(suite.getKey() + ".png"));
        }
        rates(timings).save(folder.resolve("Rates.png"));
        Plot shares = new Plot("Share of the nearer limit: arithmetic, or copying in the cache", "percent");
        for (Limits.Row row : limits) {
            Timing kernel = row.timing();
            shares.add(
                    kernel.method(),
                    kernel.backend(),
                    setting(kernel, bySuite.getOrDefault(KERNELS, List.of())),
                    100 * Math.max(row.arithmetic(), row.memory()));
        }
        shares.save(folder.resolve("Limits.png"));
    }

    private static Plot times(String name, List<Timing> suite) {
        Plot plot = new Plot(name, "milliseconds");
        boolean hasPeers = suite.stream().anyMatch(timing -> timing.backend().isEmpty());
        for (Timing timing : suite) {
            if (name.equals(KERNELS)) {
                plot.add(timing.method(), timing.backend(), setting(timing, suite), timing.millis());
            } else {
                String setting = setting(timing, suite);
                plot.add(
                        hasPeers && !setting.isEmpty() ? setting : timing.method() + " " + setting,
                        who(timing),
                        way(timing),
                        timing.millis());
            }
        }
        return plot;
    }

    private static Plot rates(List<Timing> timings) {
        Plot plot = new Plot("Frames a second, on one core", "frames a second");
        for (Timing timing : timings) {
            if (OF_FRAMES.contains(suite(timing))) {
                String work = timing.parameters().isEmpty()
                        ? "hashing"
                        : String.join(" ", timing.parameters().values());
                plot.add(work, who(timing), way(timing), 1000 / timing.millis());
            }
        }
        return plot.withLine("the papers", 10);
    }

    private static String suite(Timing timing) {
        return timing.name().split("\\.", 2)[0];
    }

    private static String who(Timing timing) {
        return timing.backend().isEmpty() ? timing.method() : timing.backend();
    }

    private static String way(Timing timing) {
        return timing.method().equals("command") ? "command" : "";
    }

    /** Names the parameters in which a timing differs from others of its suite. */
    private static String setting(Timing timing, List<Timing> suite) {
        return timing.parameters().entrySet().stream()
                .filter(own -> suite.stream()
                        .anyMatch(other ->
                                !own.getValue().equals(other.parameters().get(own.getKey()))))
                .map(Object::toString)
                .collect(Collectors.joining(" "));
    }
}
