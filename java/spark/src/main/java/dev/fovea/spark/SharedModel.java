package dev.fovea.spark;

import dev.fovea.Recognizer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A model that travels as the bytes of its file, and is loaded once for all of an executor's tasks. */
final class SharedModel implements Serializable {
    private static final long serialVersionUID = 1;

    private final byte[] file;
    private transient @Nullable Recognizer loaded;

    SharedModel(Recognizer recognizer) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            recognizer.save(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        file = out.toByteArray();
    }

    synchronized Recognizer recognizer() throws IOException {
        if (loaded == null) {
            loaded = Recognizer.load(file);
        }
        return loaded;
    }
}
