package dev.fovea.tests;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.opentest4j.TestAbortedException;

/**
 * What tests need from outside the repository. A test that asks for something missing is named and skipped, or fails
 * if the system property {@code fovea.strict} is true, as it is in CI.
 */
public final class Outside {
    private Outside() {}

    /** Returns the top folder of the project. */
    public static Path root() {
        return Path.of(System.getProperty("fovea.root", "")).toAbsolutePath();
    }

    /** Returns the folder of real images: {@code ../shared/data}, unless the property {@code fovea.data} is set. */
    public static Path data() {
        return data("");
    }

    /** Returns a file or folder among the real images. */
    public static Path data(String relative) {
        Path path = root().resolve(System.getProperty("fovea.data", "../shared/data"))
                .resolve(relative);
        if (!Files.exists(path)) {
            throw missing("the data at " + path);
        }
        return path.normalize();
    }

    /** Returns a program on the {@code PATH}. */
    public static Path tool(String name) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> missing("the program " + name));
    }

    /** Skips or fails likewise unless something else is there, such as the native back end. */
    public static void require(boolean present, String what) {
        if (!present) {
            throw missing(what);
        }
    }

    private static RuntimeException missing(String what) {
        if (Boolean.getBoolean("fovea.strict")) {
            return new IllegalStateException("this run requires " + what);
        }
        String test = StackWalker.getInstance()
                .walk(frames -> frames.filter(frame -> frame.getClassName().endsWith("Test"))
                        .map(frame -> frame.getClassName() + "." + frame.getMethodName())
                        .findFirst())
                .orElse("a test");
        System.out.println("Skipped " + test + ", which needs " + what);
        return new TestAbortedException("needs " + what);
    }
}
