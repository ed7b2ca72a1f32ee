package dev.fovea.io;

import dev.fovea.image.Image;
import java.io.IOException;

/** A file that may be sound but is not read. The message goes on from the file's name. */
final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(String predicate) {
        super(predicate);
    }

    /** Checks the size that a header states, before anything is allocated for it. */
    static void checkSize(long width, long height) throws IOException {
        if (width < 1 || height < 1) {
            throw new IOException("its size is " + width + "×" + height);
        }
        if (width * height > Image.MAX_PIXELS) {
            throw new Refusal("is " + width + "×" + height + ", over the limit of 256 megapixels");
        }
    }
}
