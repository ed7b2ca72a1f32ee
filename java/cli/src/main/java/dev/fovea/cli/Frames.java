package dev.fovea.cli;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Raw rgb24 frames from a stream, numbered from 0. Each worker reuses one buffer. */
final class Frames implements Inputs {
    /** Java reads up to this much through a buffer on the stack, and allocates for more. */
    private static final int CHUNK = 1 << 16;

    private final InputStream in;
    private final Size size;
    private final Map<Integer, byte[]> buffers = new HashMap<>();
    private long count;
    private boolean ended;

    record Size(int width, int height) {
        Size {
            if (width < 1 || height < 1 || (long) width * height > Image.MAX_PIXELS) {
                throw new IllegalArgumentException("a frame must have from one pixel to 256 megapixels");
            }
        }
    }

    Frames(InputStream in, Size size) {
        this.in = in;
        this.size = size;
    }

    @Override
    public @Nullable Input next(int worker) throws IOException {
        if (ended) {
            return null;
        }
        byte[] frame = buffers.computeIfAbsent(worker, unused -> new byte[3 * size.width() * size.height()]);
        int filled = 0;
        while (!ended && filled < frame.length) {
            int read = in.read(frame, filled, Math.min(CHUNK, frame.length - filled));
            ended = read < 0;
            filled += Math.max(0, read);
        }
        String name = Long.toString(count++);
        if (filled == frame.length) {
            return new Input(name, true, () -> Image.of(frame, size.width(), size.height(), PixelFormat.RGB));
        }
        String problem = "frame " + name + " is cut off after " + filled + " of " + frame.length
                + " bytes: is the stream rgb24 at " + size.width() + "x" + size.height() + "?";
        return filled == 0 ? null : Input.failed(name, true, new IOException(problem));
    }
}
