package dev.fovea.io;

import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;

/** Picks codecs by maker, so that other plug-ins in the same process change nothing. */
final class Codecs {
    private Codecs() {}

    static ImageWriter builtInWriter(String format) throws IOException {
        return builtIn(ImageIO.getImageWritersByFormatName(format), format);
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
