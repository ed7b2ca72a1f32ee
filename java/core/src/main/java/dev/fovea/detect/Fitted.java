package dev.fovea.detect;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the constants that {@code datasets/fit} writes. */
final class Fitted {
    private Fitted() {}

    /** Returns the numbers of a resource, in order. A # starts a comment. */
    static double[] read(String name) {
        try (InputStream in = System.getProperty(name) != null
                ? new java.io.FileInputStream(System.getProperty(name))
                : Objects.requireNonNull(Fitted.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split("#", 2)[0].strip())
                    .filter(line -> !line.isEmpty())
                    .flatMap(line -> java.util.Arrays.stream(line.split(" ")))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
