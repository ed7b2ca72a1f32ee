package dev.fovea.bench;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.fovea.Backend;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Writes a run's tables, and what it ran on. */
final class Results {
    private Results() {}

    static void write(Path folder, List<Timing> timings, List<Ratios.Row> ratios) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().build(folder.resolve("results.csv"))) {
            csv.writeRecord("case", "backend", "ms", "deviation_ms", "bytes_allocated");
            timings.forEach(t -> csv.writeRecord(
                    t.name(),
                    t.backend(),
                    number("%.5g", t.millis()),
                    number("%.2g", t.error()),
                    number("%.0f", t.bytes())));
        }
        try (CsvWriter csv = CsvWriter.builder().build(folder.resolve("ratios.csv"))) {
            csv.writeRecord("case", "backend", "peer", "ratio", "target");
            for (Ratios.Row row : ratios) {
                String ratio = number("%.2f", row.ratio());
                String target = row.target() == 0 ? "" : number("%.1f", row.target());
                String backend = row.timing().backend().isEmpty()
                        ? Backend.fastest().toString()
                        : row.timing().backend();
                csv.writeRecord(row.timing().name(), backend, row.peer(), ratio, target);
                System.out.printf(
                        "%-48s %-7s %-22s %8s %6s%s%n",
                        row.timing().name(),
                        backend,
                        row.peer(),
                        ratio,
                        target,
                        row.ratio() < row.target() ? "  MISSED" : "");
            }
        }
    }

    static void writeLimits(Path folder, List<Limits.Row> limits) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().build(folder.resolve("limits.csv"))) {
            csv.writeRecord("case", "backend", "share_of_arithmetic", "share_of_copying");
            limits.forEach(row -> csv.writeRecord(
                    row.timing().name(),
                    row.timing().backend(),
                    number("%.3f", row.arithmetic()),
                    number("%.3f", row.memory())));
        }
    }

    private static String number(String format, double value) {
        return Double.isNaN(value) ? "" : String.format(Locale.ROOT, format, value);
    }

    static void writeEnvironment(Path folder, List<String> jvms) throws IOException {
        Files.write(
                folder.resolve("environment.txt"),
                List.of(
                        "CPU: " + cpu() + ", " + Runtime.getRuntime().availableProcessors() + " cores",
                        "JDK: " + String.join("\nJDK: ", jvms),
                        "Before any cap: " + Backend.VECTOR.status() + "; " + Backend.NATIVE.status(),
                        "C compiler: " + compiler()));
    }

    private static String cpu() throws IOException {
        Path info = Path.of("/proc/cpuinfo");
        if (!Files.isReadable(info)) {
            return System.getProperty("os.arch");
        }
        List<String> facts = Files.readAllLines(info).stream()
                .filter(line -> line.matches("(model name|cpu family|model|cpu MHz)\\s*:.*"))
                .limit(4)
                .map(line -> line.replaceAll("\\s*:", ""))
                .toList();
        return String.join(", ", facts);
    }

    private static String compiler() throws IOException {
        try (InputStream in = Results.class.getResourceAsStream("/dev/fovea/natives/lib/compiler.txt")) {
            return in == null ? "none" : new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        }
    }
}
