package dev.fovea.io;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import javax.imageio.IIOImage;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Turns pixels into the bytes of a file. */
final class Encoder {
    private static final float JPEG_QUALITY = 0.9f;

    private Encoder() {}

    static void write(Image image, Path file) throws IOException {
        byte[] bytes = encode(image, Folders.extension(file));
        try {
            Files.write(file, bytes);
        } catch (IOException e) {
            throw Failures.explain(file, "written", e);
        }
    }

    static byte[] encode(Image image, String extension) throws IOException {
        return switch (extension.toLowerCase(Locale.ROOT)) {
            case "png" -> encode(bytes(image, true), "png");
            case "jpg", "jpeg" -> encode(bytes(image, false), "jpeg");
            case "tif", "tiff" ->
                encode(
                        image.format() == PixelFormat.GRAY && image.samples() instanceof float[] samples
                                ? floats(image, samples)
                                : bytes(image, true),
                        "tiff");
            default ->
                throw new IllegalArgumentException("cannot write '." + extension + "' files: use .png, .jpg or .tif");
        };
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ImageWriter writer = Codecs.builtInWriter(format);
        ImageWriteParam options = writer.getDefaultWriteParam();
        if (format.equals("jpeg")) {
            options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            options.setCompressionQuality(JPEG_QUALITY);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static BufferedImage bytes(Image image, boolean keepsAlpha) {
        return image.format() == PixelFormat.GRAY
                ? Rasters.toGray(image)
                : Rasters.toBufferedImage(image, keepsAlpha && image.format().hasAlpha());
    }

    private static BufferedImage floats(Image image, float[] samples) {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY), false, false, Transparency.OPAQUE, DataBuffer.TYPE_FLOAT);
        WritableRaster raster = model.createCompatibleWritableRaster(image.width(), image.height());
        for (int y = 0; y < image.height(); y++) {
            float[] row = Arrays.copyOfRange(samples, image.index(0, y), image.index(image.width(), y));
            raster.setDataElements(0, y, image.width(), 1, row);
        }
        return new BufferedImage(model, raster, false, null);
    }
}
