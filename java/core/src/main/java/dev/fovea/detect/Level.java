package dev.fovea.detect;

import dev.fovea.image.Plane;
import dev.fovea.kernel.Resident;
import java.util.List;

/**
 * One picture of a pyramid, with luma and two opponent channels packed into each int, so that one load reads all three.
 *
 * @param step the distance between its pixels, in pixels of the pyramid's base
 * @param origin the position in the base of its first pixel's centre, on both axes
 */
record Level(Resident<int[]> pixels, int width, int height, double step, double origin) {
    /** Returns a level to be written, in full, before it is first sampled. */
    static Level blank(int width, int height, double step, double origin) {
        return new Level(new Resident<>(new int[width * height]), width, height, step, origin);
    }

    float density() {
        return 1 / (float) step;
    }

    /** Returns the column or row of a position in the base, with pixel centres at whole numbers. */
    float fromBase(double position) {
        return (float) ((position - origin) / step);
    }

    float toBase(double position) {
        return (float) (origin + position * step);
    }

    /** Stores three planes of whole rows from a row on. */
    void write(int top, List<Plane> channels, Scratch scratch) {
        float[] luma = channels.get(0).data();
        float[] redGreen = channels.get(1).data();
        float[] yellowBlue = channels.get(2).data();
        int count = width * channels.getFirst().height();
        int[] packed = scratch.ints(count);
        for (int i = 0; i < count; i++) {
            packed[i] = rounded(8 * luma[i], 2047) << 20;
        }
        for (int i = 0; i < count; i++) {
            packed[i] |= rounded(2 * redGreen[i] + 512, 1023) << 10;
        }
        for (int i = 0; i < count; i++) {
            packed[i] |= rounded(2 * yellowBlue[i] + 512, 1023);
        }
        System.arraycopy(packed, 0, pixels.array(), top * width, count);
    }

    private static int rounded(float value, int most) {
        return Math.min(most, Math.max(0, (int) (value + 0.5f)));
    }

    /** Fills three planes of whole rows from a row on. */
    void read(int top, List<Plane> channels, Scratch scratch) {
        int count = width * channels.getFirst().height();
        int[] packed = scratch.ints(count);
        System.arraycopy(pixels.array(), top * width, packed, 0, count);
        unpack(packed, count, 20, 2047, 0.125f, 0, channels.get(0).data());
        unpack(packed, count, 10, 1023, 0.5f, 256, channels.get(1).data());
        unpack(packed, count, 0, 1023, 0.5f, 256, channels.get(2).data());
    }

    private static void unpack(int[] packed, int count, int shift, int mask, float unit, float zero, float[] out) {
        for (int i = 0; i < count; i++) {
            out[i] = (packed[i] >> shift & mask) * unit - zero;
        }
    }
}
