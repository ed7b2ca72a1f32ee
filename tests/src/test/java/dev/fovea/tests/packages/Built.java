package dev.fovea.tests.packages;

import dev.fovea.tests.Outside;
import java.nio.file.Path;
import java.util.List;

/** What {@code mvn package} has made. */
record Built(String folder, String artifact) {
    static final String VERSION = System.getProperty("fovea.version");
    static final List<Built> LIBRARIES = List.of(
            new Built("java/core", "fovea-core"),
            new Built("java/io", "fovea-io"),
            new Built("bindings", "fovea-native"));

    Path path(String relative) {
        return Outside.root().resolve(folder).resolve(relative);
    }

    /** Returns the file whose name ends so, such as {@code -sources.jar}. */
    Path file(String ending) {
        return path("target/" + artifact + "-" + VERSION + ending);
    }
}
