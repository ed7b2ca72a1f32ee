package dev.fovea.bench;

import dev.fovea.Preset;
import dev.fovea.View;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.render.RenderedBackgrounds;
import dev.fovea.filter.Channel;
import dev.fovea.image.Image;
import dev.fovea.image.Plane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** What the suites work on. */
public final class Inputs {
    private Inputs() {}

    /** Returns the protocols' options for the data folder that the run was given. */
    public static Options options() {
        return Options.of(Path.of(System.getProperty("fovea.data", "../shared/data")));
    }

    /** Returns the file of a model, which the first fork of a run that asks for it trains. */
    public static Path model(String name, String preset, Supplier<List<View>> views) throws IOException {
        Path file = Path.of(System.getProperty("fovea.models"), name + ".fovea");
        if (!Files.exists(file)) {
            options().withThreads(2).train(Preset.named(preset), views.get()).save(file);
        }
        return file;
    }

    /** Returns a rendered RGB picture of a size like {@code 640x480}. */
    public static Image picture(String size) {
        String[] sides = size.split("x", 2);
        return new RenderedBackgrounds().crop(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), new Random(1));
    }

    /** Returns that picture's luma. */
    public static Plane plane(String size) {
        return Channel.LUMA.read(picture(size));
    }
}
