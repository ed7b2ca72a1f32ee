package dev.fovea.cli;

import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A series of images, from which one thread at a time takes the next. */
@FunctionalInterface
interface Inputs {
    /** Returns the next input, or null at the end. Its pixels last until the same worker asks again. */
    @Nullable
    Input next(int worker) throws IOException;

    static Inputs of(List<Input> inputs) {
        Iterator<Input> rest = inputs.iterator();
        return worker -> rest.hasNext() ? rest.next() : null;
    }

    /** Lists the images that some arguments name, with each folder replaced by those in it. */
    static List<Input> list(List<String> arguments) {
        List<Input> inputs = new ArrayList<>();
        for (String argument : arguments) {
            try {
                Path path = Path.of(argument);
                if (!Files.isDirectory(path)) {
                    inputs.add(new Input(argument, false, () -> Images.read(path)));
                    continue;
                }
                List<Path> files = Images.list(path);
                if (files.isEmpty()) {
                    throw new IOException(argument + " has no images");
                }
                files.forEach(file -> inputs.add(new Input(file.toString(), false, () -> Images.read(file))));
            } catch (IOException | InvalidPathException e) {
                inputs.add(Input.failed(argument, false, new IOException(e.getMessage(), e)));
            }
        }
        return inputs;
    }
}
