package dev.fovea.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A lock between threads and processes, on a file that exists only while it is wanted. It dies with its process. */
final class WriterLock implements Closeable {
    /** The operating system's locks belong to the whole process, so its threads must take turns first. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path file;
    private final FileChannel locked;
    /** Stays open, since closing any channel to a file drops the process's lock on it. */
    private final FileChannel witness;

    private WriterLock(Path file, FileChannel locked, FileChannel witness) {
        this.file = file;
        this.locked = locked;
        this.witness = witness;
    }

    static WriterLock acquire(Path file) throws IOException {
        enter(file);
        try {
            WriterLock lock = attempt(file);
            while (lock == null) {
                lock = attempt(file);
            }
            return lock;
        } catch (IOException | RuntimeException e) {
            leave(file);
            throw e;
        }
    }

    /** Waits for the lock, and gives up if the last holder deleted the file meanwhile. */
    private static @Nullable WriterLock attempt(Path file) throws IOException {
        FileChannel locked = open(file);
        try {
            locked.lock();
            FileChannel witness = open(file);
            if (isLockedByUs(witness)) {
                return new WriterLock(file, locked, witness);
            }
            witness.close();
        } catch (IOException e) {
            locked.close();
            throw e;
        }
        locked.close();
        return null;
    }

    private static boolean isLockedByUs(FileChannel channel) throws IOException {
        try {
            channel.tryLock();
            return false;
        } catch (OverlappingFileLockException e) {
            return true;
        }
    }

    private static FileChannel open(Path file) throws IOException {
        return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    }

    @Override
    public void close() throws IOException {
        try (locked;
                witness) {
            Files.deleteIfExists(file);
        } finally {
            leave(file);
        }
    }

    private static void enter(Path file) {
        synchronized (HELD) {
            try {
                while (!HELD.add(file)) {
                    HELD.wait();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw (CancellationException) new CancellationException("interrupted").initCause(e);
            }
        }
    }

    private static void leave(Path file) {
        synchronized (HELD) {
            HELD.remove(file);
            HELD.notifyAll();
        }
    }
}
