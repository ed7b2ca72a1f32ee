package example;

import dev.fovea.Backend;
import dev.fovea.Recognizer;
import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Path;

/** Identifies an image on each back end that works here, and says why the others do not. Arguments: MODEL IMAGE. */
public final class ChooseBackend {
    public static void main(String[] args) throws IOException {
        Recognizer recognizer = Recognizer.load(Path.of(args[0]));
        System.out.println("default: " + recognizer.backend());
        for (Backend backend : Backend.values()) {
            if (backend.isAvailable()) {
                var matches = recognizer.withBackend(backend).identify(Images.read(Path.of(args[1])));
                System.out.println(backend + " sees " + matches.getFirst().label());
            } else {
                System.out.println(backend + " cannot run: " + backend.status());
            }
        }
    }
}
