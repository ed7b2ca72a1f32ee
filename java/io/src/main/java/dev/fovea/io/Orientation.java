package dev.fovea.io;

import dev.fovea.image.Image;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;

/** What a viewer does to the stored pixels, in the order of EXIF's values 1 to 8. */
enum Orientation {
    UPRIGHT(false, false, false),
    MIRROR(false, true, false),
    HALF_TURN(false, true, true),
    FLIP(false, false, true),
    TRANSPOSE(true, false, false),
    TURN_RIGHT(true, false, true),
    TRANSVERSE(true, true, true),
    TURN_LEFT(true, true, false);

    private static final String PREFIX = "Exif\0\0";
    /** Turning goes by bands of this many columns, whose source rows stay in the cache. */
    private static final int BAND = 64;

    private final boolean swapsAxes;
    private final boolean reversesX;
    private final boolean reversesY;

    Orientation(boolean swapsAxes, boolean reversesX, boolean reversesY) {
        this.swapsAxes = swapsAxes;
        this.reversesX = reversesX;
        this.reversesY = reversesY;
    }

    static Orientation of(long value) {
        return value >= 1 && value <= values().length ? values()[(int) value - 1] : UPRIGHT;
    }

    /** Reads an EXIF block. As in viewers, one that makes no sense leaves the picture as stored. */
    static Orientation ofExif(ByteBuffer exif) {
        int start = Format.text(exif, 0, PREFIX.length()).equals(PREFIX) ? PREFIX.length() : 0;
        try {
            return Tiff.parse(exif.slice(start, exif.limit() - start)).orientation();
        } catch (IOException | RuntimeException e) {
            return UPRIGHT;
        }
    }

    Image apply(Image stored) {
        if (this == UPRIGHT) {
            return stored;
        }
        int size = stored.format().samples();
        int width = swapsAxes ? stored.height() : stored.width();
        int height = swapsAxes ? stored.width() : stored.height();
        int origin = stored.index(reversesX ? stored.width() - 1 : 0, reversesY ? stored.height() - 1 : 0);
        int alongX = reversesX ? -size : size;
        int alongY = reversesY ? -stored.stride() : stored.stride();
        int right = swapsAxes ? alongY : alongX;
        int down = swapsAxes ? alongX : alongY;
        Object from = stored.samples();
        Object to = Array.newInstance(from.getClass().componentType(), width * height * size);
        for (int left = 0; left < width; left += BAND) {
            int count = Math.min(BAND, width - left);
            for (int y = 0; y < height; y++) {
                copy(from, origin + y * down + left * right, right, to, (y * width + left) * size, count, size);
            }
        }
        return switch (to) {
            case byte[] bytes -> Image.of(bytes, width, height, stored.format());
            case short[] shorts -> Image.of(shorts, width, height, stored.format());
            default -> Image.of((float[]) to, width, height, stored.format());
        };
    }

    private static void copy(Object from, int source, int step, Object to, int target, int count, int size) {
        if (size == 3 && from instanceof byte[] in && to instanceof byte[] out) {
            // Most phone photos come this way.
            for (int i = 0; i < count; i++) {
                out[target + 3 * i] = in[source + i * step];
                out[target + 3 * i + 1] = in[source + i * step + 1];
                out[target + 3 * i + 2] = in[source + i * step + 2];
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            System.arraycopy(from, source + i * step, to, target + i * size, size);
        }
    }
}
