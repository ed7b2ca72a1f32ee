package dev.fovea.bench;

import dev.fovea.datasets.Options;
import dev.fovea.datasets.render.RenderedBackgrounds;
import dev.fovea.filter.Channel;
import dev.fovea.image.Image;
import dev.fovea.image.Plane;
import java.nio.file.Path;
import java.util.Random;

/** What the suites work on. */
public final class Inputs {
    private Inputs() {}

    /** Returns the protocols' options for the data folder that the run was given. */
    public static Options options() {
        return Options.of(Path.of(System.getProperty("fovea.data", "../shared/data")));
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
