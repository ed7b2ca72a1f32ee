package dev.fovea.io;

import dev.fovea.image.Image;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Turns the bytes of a file into upright pixels, or into an error that names the file and the cause. */
final class Decoder {
    /** Larger files are mapped, so that one over the limit is refused without filling the heap. */
    private static final int MAX_BUFFERED = 16 << 20;

    private Decoder() {}

    static Image decode(Path file) throws IOException {
        ByteBuffer bytes;
        try {
            bytes = load(file);
        } catch (IOException e) {
            throw Failures.explain(file, "read", e);
        }
        return decode(bytes, file.toString());
    }

    private static ByteBuffer load(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return loadStream(file);
        }
        long size = Files.size(file);
        if (size <= MAX_BUFFERED) {
            return ByteBuffer.wrap(Files.readAllBytes(file));
        }
        try (FileChannel channel = FileChannel.open(file)) {
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, Math.min(size, Integer.MAX_VALUE));
        }
    }

    /** A pipe or a device may never end, so it is read on only if it starts like an image. */
    private static ByteBuffer loadStream(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(Format.SIGNATURE_LENGTH);
            byte[] rest = Format.of(ByteBuffer.wrap(start)).isEmpty() ? new byte[0] : in.readAllBytes();
            return ByteBuffer.allocate(start.length + rest.length)
                    .put(start)
                    .put(rest)
                    .flip();
        }
    }

    static Image decode(ByteBuffer bytes, String name) throws IOException {
        Format format = Format.of(bytes).orElseThrow(() -> new IOException(name + " " + Format.whyNot(bytes)));
        try {
            return switch (format) {
                case JPEG -> Jpeg.read(bytes);
                case PNG -> Png.read(bytes);
                case TIFF -> Tiff.read(bytes);
                case WEBP -> WebP.read(bytes);
                case BMP -> Codecs.read(Codecs.builtInReader("bmp"), bytes);
                case GIF -> Gif.read(bytes);
                case PNM -> Pnm.read(bytes);
            };
        } catch (Refusal e) {
            throw new IOException(name + " " + e.getMessage(), e);
        } catch (IOException | RuntimeException e) {
            // Decoders report bad data with all kinds of exception, and some wrap an exhausted heap in one.
            String reason =
                    e.getMessage() == null || e instanceof RuntimeException ? "its data make no sense" : e.getMessage();
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof OutOfMemoryError error) {
                    throw error;
                }
                reason = cause instanceof EOFException ? "it is cut off" : reason;
            }
            throw new IOException(name + " is a damaged " + format + " file: " + reason, e);
        }
    }
}
