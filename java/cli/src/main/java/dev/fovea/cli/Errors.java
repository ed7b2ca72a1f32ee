package dev.fovea.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts exceptions into words for a user. */
final class Errors {
    private Errors() {}

    static String explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                long megabytes = Runtime.getRuntime().maxMemory() >> 20;
                return "out of memory with a heap of " + megabytes + " MB: give Java more, as in JAVA_OPTS=-Xmx"
                        + Math.max(2, Math.ceilDiv(megabytes, 512)) + "g";
            }
        }
        return switch (failure) {
            case UncheckedIOException e -> explain(Objects.requireNonNull(e.getCause()));
            case FileSystemException e when e.getReason() == null -> e.getMessage() + ": " + reason(e);
            case IOException e -> String.valueOf(e.getMessage());
            case IllegalArgumentException e -> String.valueOf(e.getMessage());
            case IllegalStateException e -> String.valueOf(e.getMessage());
            case UnsupportedOperationException e -> String.valueOf(e.getMessage());
            default -> "internal error: " + failure + " (JAVA_OPTS=-Dfovea.debug=true shows where)";
        };
    }

    private static String reason(FileSystemException failure) {
        return switch (failure) {
            case AccessDeniedException e -> "permission denied";
            case NoSuchFileException e -> "no such file or folder";
            case FileAlreadyExistsException e -> "a file is in the way";
            default -> "cannot be used";
        };
    }
}
