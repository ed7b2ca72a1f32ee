package dev.fovea.cli;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.io.TrainingSet;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "train",
        description = "Learns objects from photos and writes a model.",
        footer = {"  fovea train photos -o things.fovea", "  fovea train views.csv -o things.fovea --preset maglap"})
final class TrainCommand extends Subcommand {
    static final String SOURCE = "A folder of LABEL/*.jpg, LABEL.jpg or LABEL__ANGLE.png, or a CSV file with the "
            + "columns image and label, and optionally mask, view, elevation, scale and box.";

    @Parameters(paramLabel = "SOURCE", description = SOURCE)
    private Path source;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "MODEL",
            description = "The file to write. It may replace a model, but nothing else.")
    private Path output;

    @Mixin
    private PresetOptions presetOptions;

    @Override
    int run() throws IOException {
        Preset preset = fromOptions(presetOptions::preset);
        Recognizer.checkSavable(output);
        Recognizer recognizer = configured(Recognizer.trainer(preset))
                .addAll(TrainingSet.read(source))
                .train();
        recognizer.save(output);
        console().println(output + ": " + Text.size(recognizer));
        return DONE;
    }
}
