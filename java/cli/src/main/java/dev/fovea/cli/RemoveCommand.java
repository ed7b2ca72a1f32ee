package dev.fovea.cli;

import dev.fovea.Recognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Removes objects from a model.", footer = "  fovea remove things.fovea mug cup")
final class RemoveCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = "The model to change.")
    private Path model;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "LABEL", description = "An object to forget.")
    private List<String> labels = new ArrayList<>();

    @Override
    int run() throws IOException {
        Recognizer changed =
                Recognizer.update(model, trainer -> labels.stream().distinct().forEach(configured(trainer)::remove));
        console().println(model + ": " + Text.size(changed));
        return DONE;
    }
}
