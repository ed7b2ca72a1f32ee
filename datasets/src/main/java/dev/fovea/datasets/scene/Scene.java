package dev.fovea.datasets.scene;

import dev.fovea.image.Image;
import java.util.List;

/**
 * A test image, and the known objects in it.
 *
 * @param name the image's name, for reports
 * @param image the pixels
 * @param objects what should be found
 */
public record Scene(String name, Image image, List<Truth> objects) {
    /** Copies the objects. */
    public Scene {
        objects = List.copyOf(objects);
    }
}
