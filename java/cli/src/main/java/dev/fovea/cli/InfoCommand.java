package dev.fovea.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.fovea.Backend;
import dev.fovea.LearnedView;
import dev.fovea.Recognizer;
import dev.fovea.io.Drawing;
import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "info",
        description = "Says which back ends work here, and what a model holds.",
        footer = "  fovea info things.fovea --draw learned")
final class InfoCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "MODEL", description = "A file that 'fovea train' wrote.")
    private @Nullable Path model;

    @Option(names = "--draw", paramLabel = "DIR", description = "Draws what was learned of each object.")
    private @Nullable Path draw;

    @Option(names = "--json", description = "Prints a line of JSON.")
    private boolean json;

    @Override
    int run() throws IOException {
        if (draw != null && model == null) {
            throw wrongUsage("--draw needs a model");
        }
        Recognizer recognizer = model == null ? null : Recognizer.load(model);
        if (draw != null && recognizer != null) {
            Pictures pictures = new Pictures(draw);
            for (Map.Entry<String, List<LearnedView>> object :
                    objects(recognizer).entrySet()) {
                Images.write(Drawing.views(object.getValue()), pictures.next(object.getKey(), "-learned.png"));
            }
        }
        if (json) {
            console().println(Json.object(members -> write(members, recognizer)));
        } else {
            printSystem();
            if (recognizer != null) {
                printModel(recognizer);
            }
        }
        return DONE;
    }

    private void printSystem() {
        console().println("fovea " + Main.Version.number() + " on Java " + Runtime.version());
        for (Backend backend : Backend.values()) {
            String state = backend == backend() ? "in use" : backend.isAvailable() ? "works" : "cannot run";
            console().println("  " + backend + " " + state + ": " + backend.status());
        }
    }

    private void printModel(Recognizer recognizer) {
        console().println(model + ": " + Text.size(recognizer));
        console().println("  preset: " + recognizer.preset());
        console().println("  identify methods: " + recognizer.preset().identifyMethods());
        console().println("  detect methods: " + recognizer.preset().detectMethods());
        objects(recognizer)
                .forEach((label, views) ->
                        console().println("  " + Console.printable(label) + ": " + Text.count(views.size(), "view")));
    }

    private void write(JsonGenerator out, @Nullable Recognizer recognizer) throws IOException {
        out.writeStringField("version", Main.Version.number());
        out.writeNumberField("java", Runtime.version().feature());
        out.writeStringField("backend", backend().toString());
        Json.writeStrings(
                out,
                "backends",
                Arrays.stream(Backend.values()).filter(Backend::isAvailable).toList());
        out.writeObjectFieldStart("status");
        for (Backend backend : Backend.values()) {
            out.writeStringField(backend.toString(), backend.status());
        }
        out.writeEndObject();
        if (recognizer == null) {
            return;
        }
        out.writeStringField("preset", recognizer.preset().name());
        out.writeStringField("settings", recognizer.preset().toString());
        Json.writeStrings(out, "identifyMethods", recognizer.preset().identifyMethods());
        Json.writeStrings(out, "detectMethods", recognizer.preset().detectMethods());
        Json.writeStrings(out, "labels", recognizer.labels());
        out.writeNumberField("views", recognizer.views().size());
        out.writeObjectFieldStart("sources");
        for (Map.Entry<String, List<LearnedView>> object : objects(recognizer).entrySet()) {
            Json.writeStrings(
                    out,
                    object.getKey(),
                    object.getValue().stream().map(LearnedView::source).toList());
        }
        out.writeEndObject();
    }

    private static Map<String, List<LearnedView>> objects(Recognizer recognizer) {
        return recognizer.views().stream()
                .collect(Collectors.groupingBy(LearnedView::label, TreeMap::new, Collectors.toList()));
    }
}
