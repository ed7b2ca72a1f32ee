package dev.fovea.datasets;

import dev.fovea.image.Image;
import dev.fovea.io.Images;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds and reads the files of a data set. */
public final class DataFiles {
    private DataFiles() {}

    /** Returns a data set's folder, or says that it is missing. */
    public static Path folder(Path data, String name) throws IOException {
        Path folder = data.resolve(name);
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString(), null, "the data set " + name + " is missing");
        }
        return folder;
    }

    /** Returns the files of a folder whose names match a regular expression, sorted. There must be at least one. */
    public static List<Path> list(Path folder, String names) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> files = all.filter(file -> file.getFileName().toString().matches(names))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new IOException(folder + " has no files named like " + names);
            }
            return files;
        }
    }

    /** Reads an image from inside a task, which cannot throw a checked exception. */
    public static Image read(Path file) {
        try {
            return Images.read(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }
}
