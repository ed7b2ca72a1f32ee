package dev.fovea.io;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Reads PBM, PGM and PPM, as text or raw. The libraries that read them get 16-bit samples wrong. */
final class Pnm {
    private static final int MAX_BYTE = 0xff;
    private static final int MAX_SHORT = 0xffff;

    private final ByteBuffer in;
    private final boolean isRaw;
    private final boolean isBitmap;
    private final PixelFormat format;
    private final int width;
    private final int height;
    private final int white;

    private Pnm(ByteBuffer file) throws IOException {
        int kind = file.get(1) - '1';
        in = file.duplicate().position(2);
        isRaw = kind >= 3;
        isBitmap = kind % 3 == 0;
        format = kind % 3 == 2 ? PixelFormat.RGB : PixelFormat.GRAY;
        width = number();
        height = number();
        white = isBitmap ? 1 : number();
    }

    static Image read(ByteBuffer file) throws IOException {
        return new Pnm(file).readPixels();
    }

    private Image readPixels() throws IOException {
        Refusal.checkSize(width, height);
        if (white < 1 || white > MAX_SHORT) {
            throw new IOException("its largest value is " + white);
        }
        int count = width * height * format.samples();
        long least = isRaw && isBitmap ? (long) Math.ceilDiv(width, Byte.SIZE) * height : count;
        least *= isRaw && white > MAX_BYTE ? 2 : 1;
        if (in.remaining() <= least) {
            throw new EOFException();
        }
        if (isRaw && in.get() == '\r' && in.remaining() == least + 1 && in.get(in.position()) == '\n') {
            in.get();
        }
        if (white == MAX_BYTE || isBitmap) {
            return Image.of(readBytes(count), width, height, format);
        }
        short[] samples = new short[count];
        for (int i = 0; i < count; i++) {
            samples[i] = (short) (((long) sample() * MAX_SHORT + white / 2) / white);
        }
        return Image.of(samples, width, height, format);
    }

    private byte[] readBytes(int count) throws IOException {
        byte[] samples = new byte[count];
        if (isRaw && !isBitmap) {
            in.get(samples);
            return samples;
        }
        for (int i = 0; i < count; i++) {
            // In a bitmap, 1 is black.
            samples[i] = (byte) (isBitmap ? bit(i % width, i / width) - 1 : sample());
        }
        return samples;
    }

    private int bit(int x, int y) throws IOException {
        if (isRaw) {
            return in.get(in.position() + y * Math.ceilDiv(width, Byte.SIZE) + x / Byte.SIZE) >> (7 - x % Byte.SIZE)
                    & 1;
        }
        skipToDigit();
        return checked(in.get() - '0');
    }

    private int sample() throws IOException {
        return checked(!isRaw ? number() : white > MAX_BYTE ? in.getChar() : in.get() & MAX_BYTE);
    }

    private int checked(int sample) throws IOException {
        if (sample > white) {
            throw new IOException("it has the value " + sample + ", above its largest, " + white);
        }
        return sample;
    }

    private int number() throws IOException {
        skipToDigit();
        long value = 0;
        while (in.hasRemaining() && isDigit(in.get(in.position()))) {
            value = Math.min(Integer.MAX_VALUE, value * 10 + (in.get() - '0'));
        }
        return (int) value;
    }

    private void skipToDigit() throws IOException {
        boolean inComment = false;
        for (; in.hasRemaining(); in.get()) {
            byte next = in.get(in.position());
            inComment = next == '#' || (inComment && next != '\n' && next != '\r');
            if (!inComment && isDigit(next)) {
                return;
            }
            if (!inComment && !Character.isWhitespace(next)) {
                throw new IOException("byte " + in.position() + " should start a number");
            }
        }
        throw new EOFException();
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
