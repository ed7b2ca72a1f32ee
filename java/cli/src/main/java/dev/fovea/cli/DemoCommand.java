package dev.fovea.cli;

import dev.fovea.Detection;
import dev.fovea.Recognizer;
import dev.fovea.ViewSource;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.image.Image;
import dev.fovea.io.Drawing;
import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Renders some objects, learns them, finds them in a scene and draws the result.",
        footer = "  fovea demo -o /tmp/demo")
final class DemoCommand extends Subcommand {
    private static final int OBJECTS = 6;
    private static final int VIEWS_EACH = 12;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder for the model and the pictures. Default: ${DEFAULT-VALUE}.")
    private Path folder = Path.of("fovea-demo");

    @Option(names = "--seed", paramLabel = "N", description = "Chooses other objects and another scene.")
    private long seed = 1;

    @Override
    int run() throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path model = folder.resolve("demo.fovea");
        Path scene = folder.resolve("scene.png");
        Path drawing = folder.resolve("scene-found.png");

        SceneSet rendered = RenderedScenes.of(seed, OBJECTS, VIEWS_EACH);
        List<ViewSource> views =
                rendered.training().stream().<ViewSource>map(view -> () -> view).toList();
        Recognizer recognizer = configured(Recognizer.trainer()).addAll(views).train();
        recognizer.save(model);
        console().println(model + ": " + Text.size(recognizer) + ", on the " + backend() + " back end");

        Image image = rendered.scene(0).image();
        Images.write(image, scene);
        List<Detection> found = recognizer.detect(image);
        console().println(Text.detections(scene.toString(), found));
        Images.write(Drawing.detections(image, found), drawing);
        console().println("Drawn in " + drawing);
        return DONE;
    }
}
