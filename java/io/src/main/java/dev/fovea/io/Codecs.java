package dev.fovea.io;

import dev.fovea.image.Image;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;

/** Runs Image I/O's codecs. They are picked by maker, so that other plug-ins in the same process change nothing. */
final class Codecs {
    private Codecs() {}

    static ImageReader builtInReader(String format) throws IOException {
        return builtIn(ImageIO.getImageReadersByFormatName(format), format);
    }

    static ImageWriter builtInWriter(String format) throws IOException {
        return builtIn(ImageIO.getImageWritersByFormatName(format), format);
    }

    /** Decodes the first picture in a file, and disposes of the reader. */
    static Image read(ImageReader reader, ByteBuffer bytes) throws IOException {
        return Rasters.toImage(decode(reader, bytes, false));
    }

    /** Decodes likewise into the stored type, for a reader whose usual type would change the samples. */
    static Image readUnconverted(ImageReader reader, ByteBuffer bytes) throws IOException {
        return Rasters.toImage(decode(reader, bytes, true));
    }

    static BufferedImage decode(ImageReader reader, ByteBuffer bytes, boolean unconverted) throws IOException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image;
        try (ImageInputStream in = new BufferStream(bytes)) {
            reader.setInput(in, true, true);
            Refusal.checkSize(reader.getWidth(0), reader.getHeight(0));
            ImageReadParam options = reader.getDefaultReadParam();
            options.setDestinationType(unconverted ? reader.getRawImageType(0) : null);
            image = reader.read(0, options);
        } finally {
            reader.dispose();
        }
        for (String warning : warnings) {
            refuseDamage(warning, bytes);
        }
        return image;
    }

    /** The JPEG and GIF decoders only warn of damage, and fill in the rest of the picture. */
    private static void refuseDamage(String warning, ByteBuffer file) throws IOException {
        if (warning.startsWith("Truncated")) {
            throw new EOFException();
        }
        if (warning.startsWith("Out-of-sequence")
                || (warning.startsWith("Corrupt") && !(warning.contains("extraneous") && Jpeg.endsWithPadding(file)))) {
            throw new IOException("its pixel data are corrupt");
        }
    }

    private static <T> T builtIn(Iterator<T> codecs, String format) throws IOException {
        while (codecs.hasNext()) {
            T codec = codecs.next();
            if (codec.getClass().getModule().equals(ImageIO.class.getModule())) {
                return codec;
            }
        }
        throw new IOException("this Java has no " + format + " codec");
    }
}
