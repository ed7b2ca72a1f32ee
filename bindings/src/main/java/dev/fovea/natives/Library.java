package dev.fovea.natives;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Loads the C library from this jar. */
final class Library {
    private static boolean loaded;

    private Library() {}

    /**
     * Loads through a file that only this user can read and that is deleted at once. Each load has a file of its own,
     * so class loaders and processes do not meet.
     */
    static synchronized void load() {
        if (loaded) {
            return;
        }
        String platform = platform();
        try (InputStream library = Library.class.getResourceAsStream("lib/" + platform + "/fovea.lib")) {
            if (library == null) {
                throw new UnsupportedOperationException(
                        "this fovea-native was built without C kernels for " + platform);
            }
            Path file = Files.createTempFile("fovea-", ".so");
            try {
                Files.write(file, library.readAllBytes());
                System.load(file.toAbsolutePath().toString());
                loaded = true;
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UnsupportedOperationException("the C library could not be unpacked into java.io.tmpdir: " + e, e);
        } catch (IllegalCallerException e) {
            throw new UnsupportedOperationException("start java with --enable-native-access: " + e.getMessage(), e);
        }
    }

    private static String platform() {
        String os = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ", 2)[0];
        return os + "-" + System.getProperty("os.arch").replace("amd64", "x86_64");
    }
}
