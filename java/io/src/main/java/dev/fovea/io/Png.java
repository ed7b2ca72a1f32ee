package dev.fovea.io;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Reads PNG with the JDK's decoder, which ignores the orientation and the checksums. */
final class Png {
    private static final int SIGNATURE = 8;
    private static final int DEPTH = 24;
    private static final int COLOR_TYPE = 25;
    /** A chunk's length, type and checksum. */
    private static final int OVERHEAD = 12;

    private Png() {}

    static Image read(ByteBuffer file) throws IOException {
        Orientation orientation = Orientation.UPRIGHT;
        int transparentGray = -1;
        int at = SIGNATURE;
        String type;
        do {
            if (file.limit() - at < OVERHEAD
                    || Integer.compareUnsigned(file.getInt(at), file.limit() - at - OVERHEAD) > 0) {
                throw new EOFException();
            }
            int length = file.getInt(at);
            type = Format.text(file, at + 4, 4);
            ByteBuffer data = file.slice(at + 8, length);
            if (type.equals("IHDR")) {
                Refusal.checkSize(data.getInt(0), data.getInt(4));
            }
            CRC32 checksum = new CRC32();
            checksum.update(file.slice(at + 4, 4 + length));
            if ((int) checksum.getValue() != file.getInt(at + 8 + length)) {
                throw new IOException("a checksum is wrong");
            }
            if (type.equals("eXIf")) {
                orientation = Orientation.ofExif(data);
            } else if (type.equals("tRNS") && file.get(COLOR_TYPE) == 0 && file.get(DEPTH) < Byte.SIZE) {
                transparentGray = data.getChar(0) * 255 / ((1 << file.get(DEPTH)) - 1);
            }
            at += OVERHEAD + length;
        } while (!type.equals("IEND"));
        Image image = Codecs.read(Codecs.builtInReader("png"), file);
        if (transparentGray >= 0) {
            clear(image, transparentGray);
        }
        return orientation.apply(image);
    }

    /** Below 8 bits, the decoder compares the transparent grey with samples that it has already widened. */
    private static void clear(Image image, int gray) {
        if (image.format() == PixelFormat.GRAY_ALPHA && image.samples() instanceof byte[] samples) {
            for (int i = 0; i < samples.length; i += 2) {
                samples[i + 1] = (byte) ((samples[i] & 0xff) == gray ? 0 : 0xff);
            }
        }
    }
}
