package dev.fovea.io;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import dev.fovea.image.Image;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads WebP with TwelveMonkeys, which ignores the orientation. */
final class WebP {
    private static final int RIFF_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int FLAGS = RIFF_HEADER + CHUNK_HEADER;
    private static final int HAS_PROFILE = 0x20;

    private WebP() {}

    static Image read(ByteBuffer bytes) throws IOException {
        ByteBuffer file = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        long end = CHUNK_HEADER + Integer.toUnsignedLong(file.getInt(4));
        if (end > file.limit()) {
            throw new EOFException();
        }
        Orientation orientation = Orientation.UPRIGHT;
        int at = RIFF_HEADER;
        while (at <= end - CHUNK_HEADER) {
            ByteBuffer data = file.slice(at + CHUNK_HEADER, file.getInt(at + 4));
            if (Format.text(file, at, 4).equals("EXIF")) {
                orientation = Orientation.ofExif(data);
            }
            at += CHUNK_HEADER + data.limit() + data.limit() % 2;
        }
        return orientation.apply(Codecs.read(new WebPImageReaderSpi().createReaderInstance(), withoutProfile(bytes)));
    }

    /** Profiles are ignored in every format, and this decoder would apply one. */
    private static ByteBuffer withoutProfile(ByteBuffer file) {
        if (!Format.text(file, RIFF_HEADER, 4).equals("VP8X") || (file.get(FLAGS) & HAS_PROFILE) == 0) {
            return file;
        }
        ByteBuffer copy = ByteBuffer.allocate(file.limit()).put(0, file, 0, file.limit());
        return copy.put(FLAGS, (byte) (file.get(FLAGS) & ~HAS_PROFILE));
    }
}
