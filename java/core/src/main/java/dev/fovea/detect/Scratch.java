package dev.fovea.detect;

import dev.fovea.image.Plane;
import dev.fovea.kernel.DetectKernels;
import dev.fovea.work.Pool;
import java.util.List;

/** One thread's working arrays. Their content lasts until they are next asked for. */
final class Scratch implements AutoCloseable {
    private static final Pool<Scratch> POOL = new Pool<>(Scratch::new);

    /** Names a float array. */
    enum Slot {
        FRAMES,
        RASTER,
        HARMONICS,
        POOLED,
        COLOR,
        SUMS,
        CHANNEL_0,
        CHANNEL_1,
        CHANNEL_2,
        RESPONSE_0,
        RESPONSE_1,
        RESPONSE_2
    }

    private final float[][] floats = new float[Slot.values().length][0];
    private int[] ints = {};

    static Scratch take() {
        return POOL.take();
    }

    @Override
    public void close() {
        POOL.give(this);
    }

    /** Rounds a number of patches up to what the kernels take. */
    static int lanes(int count) {
        return Math.ceilDiv(count, DetectKernels.LANE_GROUP) * DetectKernels.LANE_GROUP;
    }

    float[] floats(Slot slot, int length) {
        if (floats[slot.ordinal()].length < length) {
            floats[slot.ordinal()] = new float[length];
        }
        return floats[slot.ordinal()];
    }

    int[] ints(int length) {
        if (ints.length < length) {
            ints = new int[length];
        }
        return ints;
    }

    List<Plane> channels(int width, int height) {
        return List.of(
                plane(Slot.CHANNEL_0, width, height),
                plane(Slot.CHANNEL_1, width, height),
                plane(Slot.CHANNEL_2, width, height));
    }

    List<Plane> responses(int width, int height) {
        return List.of(
                plane(Slot.RESPONSE_0, width, height),
                plane(Slot.RESPONSE_1, width, height),
                plane(Slot.RESPONSE_2, width, height));
    }

    private Plane plane(Slot slot, int width, int height) {
        return Plane.wrap(floats(slot, width * height), width, height);
    }
}
