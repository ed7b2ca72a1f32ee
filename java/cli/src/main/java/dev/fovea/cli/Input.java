package dev.fovea.cli;

import dev.fovea.image.Image;
import java.io.IOException;

/**
 * One image to answer, which may be a file or a frame.
 *
 * @param name the path as given, or the frame's number
 */
record Input(String name, boolean isFrame, Pixels pixels) {
    /** Decodes the image, or throws an error that names it. */
    @FunctionalInterface
    interface Pixels {
        Image read() throws IOException;
    }

    /** Returns an input that could not even be listed or received. */
    static Input failed(String name, boolean isFrame, IOException cause) {
        return new Input(name, isFrame, () -> {
            throw cause;
        });
    }

    /** Returns what people call this input. */
    String title() {
        return isFrame ? "frame " + name : name;
    }
}
