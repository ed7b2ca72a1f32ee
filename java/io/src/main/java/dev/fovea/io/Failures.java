package dev.fovea.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Gives words to the file system's errors, whose messages are often a bare path. */
final class Failures {
    private Failures() {}

    static IOException explain(Path file, String verb, IOException failure) {
        String reason = switch (failure) {
            case NoSuchFileException e -> "no such file or folder";
            case AccessDeniedException e -> "permission denied";
            case FileSystemException e when e.getReason() != null -> e.getReason();
            default -> String.valueOf(failure.getMessage());
        };
        return new IOException(file + " cannot be " + verb + ": " + reason, failure);
    }
}
