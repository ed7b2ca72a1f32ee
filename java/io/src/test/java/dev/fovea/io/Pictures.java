package dev.fovea.io;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** Test pictures. */
final class Pictures {
    private Pictures() {}

    static Image noise(int width, int height, PixelFormat format) {
        byte[] samples = new byte[width * height * format.samples()];
        new Random(width).nextBytes(samples);
        return Image.of(samples, width, height, format);
    }

    /** Writes a PNG under any name, making its folders. */
    static Path write(Path file, Image image) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, Images.encode(image, "png"));
    }

    /** Returns every pixel's red, green, blue and alpha. */
    static float[] rgba(Image image) {
        float[] values = new float[image.width() * image.height() * 4];
        for (int i = 0; i < values.length; i += 4) {
            int x = i / 4 % image.width();
            int y = i / 4 / image.width();
            values[i] = image.red(x, y);
            values[i + 1] = image.green(x, y);
            values[i + 2] = image.blue(x, y);
            values[i + 3] = image.alpha(x, y);
        }
        return values;
    }
}
