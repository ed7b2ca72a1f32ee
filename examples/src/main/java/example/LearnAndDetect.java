package example;

import dev.fovea.Detection;
import dev.fovea.Recognizer;
import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Path;

/** Learns an object from one photo and finds it in another. Arguments: PHOTO SCENE. */
public final class LearnAndDetect {
    public static void main(String[] args) throws IOException {
        Path photo = Path.of(args[0]);
        Path scene = Path.of(args[1]);

        Recognizer recognizer =
                Recognizer.trainer().add("mug", Images.read(photo)).train();
        for (Detection found : recognizer.detect(Images.read(scene))) {
            System.out.println(found.label() + " at " + found.box());
        }
    }
}
