package dev.fovea.io;

import dev.fovea.image.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadUpdateListener;

/** Reads the first frame of a GIF with the JDK's decoder, which says nothing if the pixels end early. */
final class Gif implements IIOReadUpdateListener {
    private int rows;

    private Gif() {}

    static Image read(ByteBuffer file) throws IOException {
        Gif counter = new Gif();
        ImageReader reader = Codecs.builtInReader("gif");
        reader.addIIOReadUpdateListener(counter);
        BufferedImage image = Codecs.decode(reader, file, false);
        if (counter.rows < image.getHeight()) {
            throw new IOException("it has " + counter.rows + " of its " + image.getHeight() + " rows");
        }
        return Rasters.toImage(image);
    }

    @Override
    public void imageUpdate(
            ImageReader source, BufferedImage image, int x, int y, int width, int height, int dx, int dy, int[] bands) {
        rows += height;
    }

    @Override
    public void passStarted(
            ImageReader source,
            BufferedImage image,
            int pass,
            int min,
            int max,
            int x,
            int y,
            int dx,
            int dy,
            int[] bands) {}

    @Override
    public void passComplete(ImageReader source, BufferedImage image) {}

    @Override
    public void thumbnailPassStarted(
            ImageReader source,
            BufferedImage image,
            int pass,
            int min,
            int max,
            int x,
            int y,
            int dx,
            int dy,
            int[] bands) {}

    @Override
    public void thumbnailUpdate(
            ImageReader source,
            BufferedImage image,
            int x,
            int y,
            int width,
            int height,
            int dx,
            int dy,
            int[] bands) {}

    @Override
    public void thumbnailPassComplete(ImageReader source, BufferedImage image) {}
}
