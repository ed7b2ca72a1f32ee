package dev.fovea.cli;

import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocol;
import dev.fovea.datasets.Protocols;
import dev.fovea.datasets.report.HtmlReport;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Section;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.TextReport;
import dev.fovea.datasets.scene.LabelledFiles;
import dev.fovea.datasets.score.ModelScore;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "eval",
        description = "Scores a model on your labelled images, or runs one of the protocols.",
        footer = {"  fovea eval things.fovea --test truth.csv --report things.html", "  fovea eval clutter --data data"
        })
final class EvalCommand extends Subcommand {
    @Parameters(
            paramLabel = "MODEL|PROTOCOL",
            completionCandidates = Names.class,
            description = "With --test, a model. With --data, one of ${COMPLETION-CANDIDATES}.")
    private String subject;

    @Option(
            names = "--test",
            paramLabel = "FILE.csv",
            description = "A row for each object: image, label, and optionally box (x y w h) and view. An empty label"
                    + " marks an image with no known object.")
    private @Nullable Path test;

    @Option(names = "--data", paramLabel = "DIR", description = "The folder that holds the protocols' data sets.")
    private @Nullable Path data;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also writes a page with curves and mistakes.")
    private @Nullable Path page;

    @Option(names = "--json", description = "Prints a line of JSON for each row of figures.")
    private boolean json;

    @Option(names = "--limit", paramLabel = "N", description = "Tests on at most this many images, for a quick look.")
    private @Nullable Integer limit;

    @Option(names = "--seed", paramLabel = "N", description = "Protocols: chooses the scenes. Default: 2.")
    private @Nullable Long seed;

    @Option(names = "--parts", split = ",", paramLabel = "NAME", description = "Protocols: runs only these parts.")
    private List<String> parts = new ArrayList<>();

    @Option(names = "--min-score", paramLabel = "P", description = "Models: counts only detections with this score.")
    private @Nullable Double minScore;

    @Option(names = "--rotation-range", paramLabel = "DEGREES", description = "Wavelet models: as for detect.")
    private @Nullable Double rotationRange;

    @Override
    int run() throws IOException {
        if (page != null) {
            checkPage(page);
        }
        if (test != null && data == null) {
            return scoreModel(test);
        }
        if (data != null && test == null) {
            return runProtocol(data);
        }
        throw wrongUsage("give either a model with --test FILE.csv, or a protocol with --data DIR");
    }

    /** A run can take minutes, and a slip of the hand must not put the page in the place of a model or a manifest. */
    private void checkPage(Path file) throws IOException {
        if (!file.toString().matches("(?is).*\\.html?")) {
            throw wrongUsage("--report writes a web page, so its name must end in .html, unlike " + file);
        }
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder) || Files.isDirectory(file)) {
            throw new IOException(file + " cannot be written: it is not a file in a folder that exists");
        }
    }

    private int scoreModel(Path csv) throws IOException {
        if (seed != null || !parts.isEmpty()) {
            throw wrongUsage("--seed and --parts are for protocols");
        }
        Query query = fromOptions(() -> {
            Query turned = Query.DEFAULT.withRotationRange(rotationRange == null ? 0 : rotationRange);
            return minScore == null ? turned : turned.withMinScore(minScore);
        });
        Options options = options(csv);
        Recognizer model = Recognizer.load(Path.of(subject));
        ModelScore score = ModelScore.of(subject + " on " + csv, model, query, LabelledFiles.read(csv), options);
        score.problems().forEach(console()::error);
        publish(score.report());
        return score.problems().isEmpty() ? DONE : FAILED;
    }

    private int runProtocol(Path folder) throws IOException {
        if (minScore != null || rotationRange != null) {
            throw wrongUsage("--min-score and --rotation-range are for models; a protocol fixes its own settings");
        }
        Protocol protocol = Protocols.named(subject)
                .orElseThrow(() -> wrongUsage(
                        "there is no protocol '" + subject + "': choose from " + String.join(", ", new Names())));
        Options options = options(folder)
                .withSeed(seed == null ? Options.REPORTING_SEED : seed)
                .withParts(parts);
        fromOptions(() -> options.partsOf(protocol.parts()));
        publish(protocol.run(options));
        return DONE;
    }

    private Options options(Path source) {
        Options options =
                Options.of(source).withBackend(backend()).withThreads(threads()).withProgress(progress());
        return fromOptions(() -> limit == null ? options : options.withLimit(limit));
    }

    private void publish(Report report) throws IOException {
        // The page comes first, so that a closed pipe does not lose it; the figures are printed even if it fails.
        try {
            if (page != null) {
                Files.write(page, HtmlReport.of(report).getBytes(StandardCharsets.UTF_8));
            }
        } finally {
            print(report);
        }
    }

    private void print(Report report) {
        if (!json) {
            TextReport.of(report).lines().map(Console::printable).forEach(console()::println);
            return;
        }
        for (Section section : report.sections()) {
            if (section instanceof Table table) {
                table.rows().forEach(row -> console().println(toJson(table, row)));
            }
        }
    }

    private static String toJson(Table table, Table.Row row) {
        return Json.object(out -> {
            out.writeStringField("table", table.title());
            out.writeStringField("row", row.name());
            out.writeObjectFieldStart("figures");
            for (int i = 0; i < row.figures().size(); i++) {
                if (Double.isFinite(row.figures().get(i))) {
                    out.writeNumberField(
                            table.columns().get(i).name(), row.figures().get(i));
                }
            }
            out.writeEndObject();
        });
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Protocols.all().stream().map(Protocol::name).iterator();
        }
    }
}
