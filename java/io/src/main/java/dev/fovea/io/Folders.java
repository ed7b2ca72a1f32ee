package dev.fovea.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds the images in a folder. */
final class Folders {
    /** Pictures that cannot be read are among these, so that they get an error and are not passed over. */
    private static final Set<String> PICTURE_EXTENSIONS = Set.of(
            "jpg", "jpeg", "jpe", "jfif", "png", "tif", "tiff", "webp", "bmp", "gif", "pnm", "pbm", "pgm", "ppm",
            "heic", "heif", "avif", "jxl", "jp2");

    private Folders() {}

    static List<Path> images(Path folder) throws IOException {
        List<Path> images = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return !inner.equals(folder) && isHidden(inner)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                // The attributes are a link's own only if it is broken, and then it may have led to pictures.
                if (!isHidden(file) && (attributes.isSymbolicLink() || isPicture(file))) {
                    images.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
                if (e instanceof FileSystemLoopException || (!file.equals(folder) && isHidden(file))) {
                    return FileVisitResult.CONTINUE;
                }
                throw Failures.explain(file, "read", e);
            }
        });
        images.sort(null);
        return List.copyOf(images);
    }

    static boolean isPicture(Path file) {
        if (PICTURE_EXTENSIONS.contains(extension(file))) {
            return true;
        }
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            // Text can start like a PNM, but hardly like the others.
            return Format.of(ByteBuffer.wrap(in.readNBytes(Format.SIGNATURE_LENGTH)))
                    .filter(format -> format != Format.PNM)
                    .isPresent();
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns what follows the last dot, in lower case. */
    static String extension(Path file) {
        String name = name(file);
        return name.substring(Math.min(name.length(), stem(file).length() + 1)).toLowerCase(Locale.ROOT);
    }

    /** Returns the name without its extension. */
    static String stem(Path file) {
        String name = name(file);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static boolean isHidden(Path file) {
        return name(file).startsWith(".");
    }
}
