package dev.fovea.io;

import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads and writes image files, and converts to and from {@link BufferedImage}.
 *
 * <p>JPEG, PNG, TIFF, WebP, BMP, GIF and PNM are recognised by their content. A picture is turned as its EXIF
 * orientation says, and keeps its stored values and precision. Of an animation, the first frame is read.
 */
public final class Images {
    private Images() {}

    /**
     * Reads an image file.
     *
     * @throws IOException naming the file and the cause, if it is missing, damaged, too large or not an image
     */
    public static Image read(Path file) throws IOException {
        return Decoder.decode(file);
    }

    /** Reads the bytes of an image file. */
    public static Image read(byte[] bytes) throws IOException {
        return Decoder.decode(ByteBuffer.wrap(bytes), "the input");
    }

    /** Reads a picture that marks an object: by its alpha if it has any transparency, or else by its brighter part. */
    public static Mask readMask(Path file) throws IOException {
        Image image = read(file);
        Mask opaque = Mask.ofAlpha(image);
        if (opaque.area() < image.bounds().area()) {
            return opaque;
        }
        float brightest = 0;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                brightest = Math.max(brightest, brightness(image, x, y));
            }
        }
        float half = brightest / 2;
        return Mask.of(image.width(), image.height(), (x, y) -> brightness(image, x, y) > half);
    }

    private static float brightness(Image image, int x, int y) {
        return Math.max(image.red(x, y), Math.max(image.green(x, y), image.blue(x, y)));
    }

    /** Lists the images in a folder and those below it, sorted, without hidden files and other stray ones. */
    public static List<Path> list(Path folder) throws IOException {
        return Folders.images(folder);
    }

    /**
     * Writes a PNG, JPEG or TIFF file, as its name says. A TIFF of a grey float image keeps the floats; all else is
     * rounded to 8 bits.
     *
     * @throws IllegalArgumentException if the name has some other extension
     */
    public static void write(Image image, Path file) throws IOException {
        Encoder.write(image, file);
    }

    /** Returns the bytes of a file that {@link #write} would make, given an extension such as {@code png}. */
    public static byte[] encode(Image image, String extension) throws IOException {
        return Encoder.encode(image, extension);
    }

    /** Converts a {@link BufferedImage} of any type. The result may share its pixels. */
    public static Image of(BufferedImage image) {
        return Rasters.toImage(image);
    }

    /** Copies an image into 8-bit RGB, with alpha if it has any. */
    public static BufferedImage toBufferedImage(Image image) {
        return Rasters.toBufferedImage(image);
    }
}
