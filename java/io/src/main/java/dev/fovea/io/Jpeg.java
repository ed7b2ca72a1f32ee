package dev.fovea.io;

import dev.fovea.image.Image;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Reads JPEG with the JDK's decoder, which ignores the orientation. */
final class Jpeg {
    private static final int BASELINE = 0xc0;
    private static final int PROGRESSIVE = 0xc2;
    private static final int LAST_FRAME_TYPE = 0xcf;
    private static final int HUFFMAN_TABLE = 0xc4;
    private static final int START_OF_SCAN = 0xda;
    private static final int EXIF = 0xe1;
    private static final int COLOR_PROFILE = 0xe2;

    private Jpeg() {}

    static Image read(ByteBuffer file) throws IOException {
        ByteBuffer kept = ByteBuffer.allocate(file.limit()).put(file.slice(0, 2));
        Orientation orientation = Orientation.UPRIGHT;
        int at = nextMarker(file, 2);
        for (int marker; (marker = file.get(at + 1) & 0xff) != START_OF_SCAN; ) {
            int length = 2 + file.getChar(at + 2);
            if (length > file.limit() - at) {
                throw new EOFException();
            }
            ByteBuffer segment = file.slice(at, length);
            if (marker == EXIF
                    && orientation == Orientation.UPRIGHT
                    && Format.text(segment, 4, 4).equals("Exif")) {
                orientation = Orientation.ofExif(segment.slice(4, length - 4));
            } else if (marker >= BASELINE && marker <= LAST_FRAME_TYPE && marker != HUFFMAN_TABLE) {
                checkFrame(marker, segment);
            }
            // Profiles are ignored in every format. This decoder would apply one, slowly.
            if (marker != COLOR_PROFILE) {
                kept.put(segment);
            }
            at = nextMarker(file, at + length);
        }
        kept.put(file.slice(at, file.limit() - at)).flip();
        return orientation.apply(Codecs.read(Codecs.builtInReader("jpeg"), kept));
    }

    /** Skips the padding that some cameras put between segments. */
    private static int nextMarker(ByteBuffer file, int from) throws EOFException {
        for (int at = from; at < file.limit() - 4; at++) {
            if (file.get(at) == -1 && file.get(at + 1) != -1 && file.get(at + 1) != 0) {
                return at;
            }
        }
        throw new EOFException();
    }

    private static void checkFrame(int marker, ByteBuffer segment) throws IOException {
        if (marker > PROGRESSIVE || segment.get(4) != Byte.SIZE) {
            throw new Refusal(
                    "is an arithmetic-coded, lossless or 12-bit JPEG, which Fovea cannot read: convert it to PNG");
        }
        Refusal.checkSize(segment.getChar(7), segment.getChar(5));
    }

    /** Bytes left over after the last pixel mean that the decoder lost its way, unless they are a camera's zeros. */
    static boolean endsWithPadding(ByteBuffer file) {
        int end = file.limit() - 2;
        while (end > 2 && file.getChar(end) != 0xffd9) {
            end--;
        }
        return file.get(end - 1) == 0 && file.get(end - 2) != -1;
    }
}
