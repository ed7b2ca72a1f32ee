package dev.fovea.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** The folder of {@code --draw}. Names get a suffix, and a number if need be, so that no picture replaces a photo. */
final class Pictures {
    private static final int MAX_STEM = 60;

    private final Path folder;
    private final Set<String> taken = new HashSet<>();

    Pictures(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        this.folder = folder;
    }

    /** Keeps a file name from being used, in any folder. */
    void reserve(String name) {
        taken.add(name.toLowerCase(Locale.ROOT));
    }

    /** Returns a file that this run has not used yet, named after any text. */
    Path next(String text, String suffix) {
        String safe = text.replaceAll("[\\p{Cntrl}/\\\\:*?\"<>|]|^\\.", "_");
        String stem = safe.substring(0, safe.offsetByCodePoints(0, Math.min(MAX_STEM, (int)
                safe.codePoints().count())));
        String name = stem + suffix;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "-" + copy + suffix;
        }
        return folder.resolve(name);
    }
}
