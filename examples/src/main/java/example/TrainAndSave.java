package example;

import dev.fovea.Recognizer;
import dev.fovea.io.TrainingSet;
import java.io.IOException;
import java.nio.file.Path;

/** Learns a folder or a manifest on every core, and saves the model. Arguments: SOURCE MODEL. */
public final class TrainAndSave {
    public static void main(String[] args) throws IOException {
        Recognizer recognizer = Recognizer.trainer()
                .withThreads(Runtime.getRuntime().availableProcessors())
                .addAll(TrainingSet.read(Path.of(args[0])))
                .train();
        recognizer.save(Path.of(args[1]));
        System.out.println("learned " + recognizer.labels());
    }
}
