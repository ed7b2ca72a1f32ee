package dev.fovea.tests.fuzz;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.image.Image;
import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes small valid inputs for a fuzzer to start from. The arguments are its name and a folder. */
public final class Seeds {
    private Seeds() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[1]));
        RenderedObject object = RenderedObject.of(1, 0);
        switch (args[0]) {
            case "Image" -> {
                Image image = object.view(0, 0, 16).image();
                for (String format : List.of("png", "jpg", "tif")) {
                    Images.write(image, folder.resolve("seed." + format));
                }
            }
            case "Pnm" -> {
                List<String> seeds =
                        List.of("P1 2 1 01", "P2\n# note\n1 1 999 7\n", "P4 9 1 ab", "P6 1 1 65535 abcdef");
                for (int i = 0; i < seeds.size(); i++) {
                    Files.writeString(folder.resolve("seed" + i), seeds.get(i));
                }
            }
            case "Manifest" ->
                Files.writeString(
                        folder.resolve("seed"), "Title\nimage;label;view;box\r\na\\b.png;\"c\";1,5;1 2 3 4\n");
            case "Model" -> {
                for (String preset : Preset.NAMES) {
                    Recognizer.trainer(Preset.named(preset))
                            .add(object.view(0, 0, 48))
                            .train()
                            .save(folder.resolve(preset));
                }
            }
            default -> throw new IllegalArgumentException("there is no fuzzer " + args[0]);
        }
    }
}
