package dev.fovea.tests.fuzz;

import dev.fovea.io.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Any bytes give rows or an {@link IOException}, and so does any cell. No path in them is opened. */
public final class ManifestFuzzer {
    private static Path file;

    private ManifestFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        if (file == null) {
            file = Files.createTempFile("manifest", ".csv");
            file.toFile().deleteOnExit();
        }
        Files.write(file, bytes);
        try {
            for (Manifest.Row row : Manifest.read(file).rows()) {
                row.text("label");
                row.path("image");
                row.number("view");
                row.box("box");
            }
        } catch (IOException expected) {
            // A refusal is a defined result.
        }
    }
}
