package dev.fovea.cli;

import dev.fovea.Recognizer;
import dev.fovea.ViewSource;
import dev.fovea.io.TrainingSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = "Adds objects or views to a model. The photos that it has learned are not needed.",
        footer = {"  fovea add things.fovea new-photos", "  fovea add things.fovea photos/owl --label owl"})
final class AddCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = "The model to change.")
    private Path model;

    @Parameters(index = "1", paramLabel = "SOURCE", description = TrainCommand.SOURCE)
    private Path source;

    @Option(names = "--label", paramLabel = "NAME", description = "Takes every picture for a view of this object.")
    private @Nullable String label;

    @Override
    int run() throws IOException {
        List<ViewSource> views =
                TrainingSet.read(source).stream().map(this::labelled).toList();
        Recognizer changed =
                Recognizer.update(model, trainer -> configured(trainer).addAll(views));
        console().println(model + ": " + Text.size(changed));
        return DONE;
    }

    private ViewSource labelled(ViewSource view) {
        String name = label;
        return name == null ? view : () -> view.load().withLabel(name);
    }
}
