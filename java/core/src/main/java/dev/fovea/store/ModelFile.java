package dev.fovea.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;

/** The place of a model on disk, held by one writer at a time, who replaces it in a single step. */
public final class ModelFile implements Closeable {
    private final Path name;
    private final Path target;
    private final WriterLock lock;

    /** Writes the new model. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private ModelFile(Path name, Path target, WriterLock lock) {
        this.name = name;
        this.target = target;
        this.lock = lock;
    }

    /** Opens a model for reading, which needs no lock. */
    public static InputStream open(Path file) throws IOException {
        refuseFolder(file);
        if (Files.notExists(file)) {
            throw new NoSuchFileException(file.toString(), null, "no such file");
        }
        return Files.newInputStream(file);
    }

    /** Refuses a place that cannot be written, or that holds anything but a model or an empty file. */
    public static void checkReplaceable(Path file) throws IOException {
        refuseFolder(file);
        if (Files.exists(file) && !holdsModelOrNothing(file)) {
            throw new FileAlreadyExistsException(file.toString(), null, "not a Fovea model, so it is not overwritten");
        }
        if (!Files.isDirectory(folderOf(file))) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
        }
        if (!Files.isWritable(folderOf(realPath(file))) || (Files.exists(file) && !Files.isWritable(file))) {
            throw new AccessDeniedException(file.toString(), null, "no permission to write");
        }
    }

    /** Waits until no other thread or process is writing a model. */
    public static ModelFile lock(Path file) throws IOException {
        checkReplaceable(file);
        Path target = realPath(file);
        return new ModelFile(file, target, WriterLock.acquire(beside(target, ".lock")));
    }

    /** Writes a new model beside the old one, and renames it once it is all on disk. */
    public void replace(Content content) throws IOException {
        // Under the lock one name is enough, and the next save clears what a killed one left.
        Path draft = beside(target, ".tmp");
        Files.deleteIfExists(draft);
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                copyPermissions(draft);
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new IOException(name + " was not saved: " + e.getMessage(), e);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private void copyPermissions(Path draft) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
    }

    private static void refuseFolder(Path file) throws FileSystemException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "a folder, not a model file");
        }
    }

    private static boolean holdsModelOrNothing(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(Header.SIZE);
            return start.length == 0 || Header.isModel(start);
        }
    }

    /** Follows links, so that a link to a model stays one, and every name of a file shares its lock. */
    private static Path realPath(Path file) throws IOException {
        return Files.exists(file)
                ? file.toRealPath()
                : folderOf(file).toRealPath().resolve(file.getFileName());
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    private static Path beside(Path file, String suffix) {
        return file.resolveSibling("." + file.getFileName() + suffix);
    }
}
