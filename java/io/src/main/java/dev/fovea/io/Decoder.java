package dev.fovea.io;

import dev.fovea.image.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Turns the bytes of a file into pixels. */
final class Decoder {
    private Decoder() {}

    static Image decode(Path file) throws IOException {
        return decode(Files.readAllBytes(file), file.toString());
    }

    static Image decode(byte[] bytes, String name) throws IOException {
        BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
        if (image == null) {
            throw new IOException(name + " is not an image");
        }
        return Rasters.toImage(image);
    }
}
