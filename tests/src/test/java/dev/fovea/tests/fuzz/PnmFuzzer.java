package dev.fovea.tests.fuzz;

import dev.fovea.io.Images;
import java.io.IOException;

/** The PNM reader is all ours, so it must refuse bad data by a check, never by tripping over it. */
public final class PnmFuzzer {
    private PnmFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        if (bytes.length == 0 || bytes[0] != 'P') {
            return;
        }
        try {
            Images.read(bytes);
        } catch (IOException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
        }
    }
}
