package dev.fovea.kernel.scalar;

import static dev.fovea.kernel.FilterKernels.BIAS;
import static dev.fovea.kernel.FilterKernels.SLOPE_BIAS;

import dev.fovea.work.Pool;
import java.util.Arrays;

/**
 * Works on a stretch of neighbouring columns, a row at a time. Each row is copied to an array of its own, because the
 * compiler vectorises a loop only if all its arrays share one index.
 */
final class Stretch implements AutoCloseable {
    /** The most columns. Seven rows of them stay in the first-level cache. */
    static final int LONGEST = 1024;

    private static final Pool<Stretch> POOL = new Pool<>(Stretch::new);

    private final float[] first = new float[LONGEST];
    private final float[] second = new float[LONGEST];
    private final float[] sum = new float[LONGEST];
    private final float[][] state = new float[4][LONGEST];
    private int length;

    static Stretch take(int length) {
        Stretch stretch = POOL.take();
        stretch.length = Math.min(LONGEST, length);
        return stretch;
    }

    @Override
    public void close() {
        POOL.give(this);
    }

    void readState(float[] states, int from, int width) {
        for (int row = 0; row < state.length; row++) {
            System.arraycopy(states, from + row * width, state[row], 0, length);
        }
    }

    void writeState(float[] states, int to, int width) {
        for (int row = 0; row < state.length; row++) {
            System.arraycopy(state[row], 0, states, to + row * width, length);
        }
    }

    /** Takes the recursion through one row of samples. */
    void feed(float[] in, int from, float[] weights) {
        System.arraycopy(in, from, first, 0, length);
        feed(first, weights[0], weights[1], state[0], state[1], length);
        feed(first, weights[2], weights[3], state[2], state[3], length);
    }

    private static void feed(float[] samples, float a, float b, float[] levels, float[] slopes, int length) {
        for (int i = 0; i < length; i++) {
            float level = levels[i];
            float slope = slopes[i];
            levels[i] = level + slope;
            slopes[i] = a * slope + (samples[i] + BIAS + b * level + SLOPE_BIAS);
        }
    }

    /** Weighs the state by the four weights from {@code w} on, and writes that to a row or adds it. */
    void weigh(float[] weights, int w, float[] out, int to, boolean add) {
        if (add) {
            System.arraycopy(out, to, sum, 0, length);
        } else {
            Arrays.fill(sum, 0, length, 0);
        }
        addTwo(weights[w], state[0], weights[w + 1], state[1], sum, length);
        addTwo(weights[w + 2], state[2], weights[w + 3], state[3], sum, length);
        System.arraycopy(sum, 0, out, to, length);
    }

    private static void addTwo(float p, float[] a, float q, float[] b, float[] sum, int length) {
        for (int i = 0; i < length; i++) {
            sum[i] += p * a[i] + q * b[i];
        }
    }

    void convolve(float[] in, int from, int reach, float[] taps, float sign, float[] out, int to) {
        System.arraycopy(in, from, sum, 0, length);
        scale(taps[0], sum, length);
        for (int k = 1; k < taps.length; k++) {
            System.arraycopy(in, from + k * reach, first, 0, length);
            System.arraycopy(in, from - k * reach, second, 0, length);
            addPair(taps[k], first, sign, second, sum, length);
        }
        System.arraycopy(sum, 0, out, to, length);
    }

    private static void scale(float factor, float[] values, int length) {
        for (int i = 0; i < length; i++) {
            values[i] *= factor;
        }
    }

    private static void addPair(float tap, float[] ahead, float sign, float[] behind, float[] sum, int length) {
        for (int i = 0; i < length; i++) {
            sum[i] += tap * (ahead[i] + sign * behind[i]);
        }
    }
}
