package dev.fovea.tests.fuzz;

import dev.fovea.image.Image;
import dev.fovea.io.Images;
import java.io.IOException;

/** Any bytes give a picture or an {@link IOException}. */
public final class ImageFuzzer {
    private ImageFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        try {
            Image image = Images.read(bytes);
            image.red(image.width() - 1, image.height() - 1);
        } catch (IOException | OutOfMemoryError expected) {
            // A header may state any size within the limit, and the fuzzer's heap is small.
        }
    }
}
