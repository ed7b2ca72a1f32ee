package dev.fovea.detect;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.stream.DoubleStream;

/** Reads the constants that {@code bench/fit} writes. */
final class Fitted {
    private Fitted() {}

    /** Returns the numbers of a resource, in order. A # starts a comment. */
    static double[] read(String name) {
        try (InputStream in = Objects.requireNonNull(Fitted.class.getResourceAsStream(name), name)) {
            // Plain loops, as this runs cold at every start.
            DoubleStream.Builder numbers = DoubleStream.builder();
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n")) {
                for (StringTokenizer words = new StringTokenizer(line.split("#", 2)[0]); words.hasMoreTokens(); ) {
                    numbers.add(Double.parseDouble(words.nextToken()));
                }
            }
            return numbers.build().toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
