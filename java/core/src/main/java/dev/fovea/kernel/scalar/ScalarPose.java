package dev.fovea.kernel.scalar;

import dev.fovea.kernel.PoseKernels;
import dev.fovea.kernel.Resident;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The wavelet model's kernels in plain Java. */
public class ScalarPose implements PoseKernels {
    /** The plane of the scratch space with each cell's first feature less its mean. */
    protected static final int RESIDUAL = PLANES;

    /** The plane of the scratch space with each cell's weight in fitting the light, 0 if it does not count. */
    protected static final int SAY = PLANES + 1;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Creates the kernels, which have no state. */
    public ScalarPose() {}

    @Override
    public void haar(
            float[] grey,
            int offset,
            int stride,
            int half,
            int columns,
            int rows,
            float meanFloor,
            float detailFloor,
            int[] out,
            int outOffset,
            int outStride) {
        for (int y = 0; y < rows; y++) {
            haarRow(
                    grey,
                    offset + y * stride,
                    stride,
                    half,
                    columns,
                    meanFloor,
                    detailFloor,
                    out,
                    outOffset + y * outStride);
        }
    }

    /** Computes one row of {@link #haar}. */
    protected void haarRow(
            float[] grey,
            int from,
            int stride,
            int half,
            int columns,
            float meanFloor,
            float detailFloor,
            int[] out,
            int to) {
        float scale = 0.25f / (half * half);
        for (int x = 0; x < columns; x++) {
            float a = quarter(grey, from + x, stride, half);
            float b = quarter(grey, from + x + half, stride, half);
            float c = quarter(grey, from + x + half * stride, stride, half);
            float d = quarter(grey, from + x + half * stride + half, stride, half);
            float mean = Math.abs((a + b) + (c + d));
            float detail = Math.abs((a + b) - (c + d)) + Math.abs((a - b) + (c - d)) + Math.abs((a - b) - (c - d));
            out[to + x] = log(mean * scale + meanFloor) | log(detail * scale + detailFloor) << 16;
        }
    }

    private static float quarter(float[] grey, int at, int stride, int half) {
        return half == 1 ? grey[at] : (grey[at] + grey[at + 1]) + (grey[at + stride] + grey[at + stride + 1]);
    }

    /** A float's bits are its logarithm, linear between powers of two; a parabola cuts the error to 0.6%. */
    private static int log(float value) {
        int linear = (Float.floatToRawIntBits(value) >>> 13) - (127 << 10);
        int fraction = linear & 1023;
        return Math.min(linear + (355 * fraction * (1024 - fraction) >> 20), MAX_FEATURE);
    }

    @Override
    public void screen(
            byte[] maps, int positions, int[] offsets, int from, int templates, int terms, byte[] best, byte[] which) {
        Arrays.fill(best, 0, positions, Byte.MIN_VALUE);
        Arrays.fill(which, 0, positions, (byte) 0);
        for (int at = 0; at < positions; at += 2 * Long.BYTES) {
            for (int template = 0; template < templates; template++) {
                // No sum reaches 256, so a long adds eight of them with no carry from one to the next.
                long low = 0;
                long high = 0;
                for (int term = from + template * terms; term < from + (template + 1) * terms; term++) {
                    low += (long) LONGS.get(maps, at + offsets[term]);
                    high += (long) LONGS.get(maps, at + offsets[term] + Long.BYTES);
                }
                keepBest(low, template, at, best, which);
                keepBest(high, template, at + Long.BYTES, best, which);
            }
        }
    }

    private static void keepBest(long sums, int template, int at, byte[] best, byte[] which) {
        for (int i = 0; i < Long.BYTES; i++) {
            byte score = (byte) ((sums >>> 8 * i) + Byte.MIN_VALUE);
            if (score > best[at + i]) {
                best[at + i] = score;
                which[at + i] = (byte) template;
            }
        }
    }

    @Override
    public void score(
            int[] words,
            float[] background,
            int cells,
            Resident<float[]> views,
            int stride,
            int[] blend,
            float[] weights,
            int terms,
            boolean fitLight,
            float[] scratch,
            float[] results) {
        // A single view is read where it lies.
        float[] planes = terms == 1 ? views.array() : scratch;
        int base = terms == 1 ? blend[0] * PLANES * stride : 0;
        if (terms > 1) {
            blend(views.array(), stride, cells, blend, weights, terms, scratch);
        }
        results[2] = residuals(words, cells, planes, base, stride, scratch);
        float light = 0;
        for (int round = 0; fitLight && round < LIGHT_ROUNDS; round++) {
            light += lightStep(scratch, stride, cells, light, PoseKernels.lightWindow(round));
        }
        results[3] = light;
        gains(words, background, cells, planes, base, stride, scratch, results);
        if (results.length > SUMS) {
            System.arraycopy(scratch, RESIDUAL * stride, results, SUMS, cells);
            for (int i = 0; i < cells; i++) {
                results[SUMS + cells + i] = planes[base + i] >= 0.5f ? planes[base + MEAN * stride + i] : -1;
            }
        }
    }

    /** Writes the blended planes, which outside the region need only be finite. */
    protected void blend(float[] views, int stride, int cells, int[] blend, float[] weights, int terms, float[] out) {
        for (int plane = 0; plane < PLANES; plane++) {
            int to = plane * stride;
            Arrays.fill(out, to, to + cells, 0);
            for (int term = 0; term < terms; term++) {
                int from = blend[term] * PLANES * stride + to;
                float weight = weights[term];
                for (int i = 0; i < cells; i++) {
                    out[to + i] += weight * views[from + i];
                }
            }
        }
        for (int i = 0; i < cells; i++) {
            if (out[i] >= 0.5f && out[i] != 1) {
                for (int plane = MEAN; plane < PLANES; plane++) {
                    out[plane * stride + i] *= 1 / out[i];
                }
            }
        }
    }

    /** Fills {@link #RESIDUAL} and {@link #SAY}, and returns the number of cells in the region. */
    protected float residuals(int[] words, int cells, float[] planes, int base, int stride, float[] scratch) {
        int region = 0;
        for (int i = 0; i < cells; i++) {
            boolean inside = planes[base + i] >= 0.5f;
            region += inside ? 1 : 0;
            scratch[RESIDUAL * stride + i] = (words[i] & 0xffff) * UNIT - planes[base + MEAN * stride + i];
            scratch[SAY * stride + i] = inside && words[i] >= 0 ? planes[base + MEAN_WEIGHT * stride + i] : 0;
        }
        return region;
    }

    /** Returns what one round adds to the light. */
    protected float lightStep(float[] scratch, int stride, int cells, float light, float window) {
        float sum = 0;
        float total = 0;
        for (int i = 0; i < cells; i++) {
            float residual = scratch[RESIDUAL * stride + i] - light;
            float taper = 1 - residual * residual * window;
            // The positive part, without the branch or Math.max's care for NaN.
            taper = 0.5f * (taper + Math.abs(taper));
            float weight = taper * taper * scratch[SAY * stride + i];
            sum += weight * residual;
            total += weight;
        }
        return sum / (total + 0.001f);
    }

    /** Reads the light from the results, writes their first two, and leaves each cell's gain in {@link #RESIDUAL}. */
    protected void gains(
            int[] words,
            float[] background,
            int cells,
            float[] planes,
            int base,
            int stride,
            float[] scratch,
            float[] results) {
        float light = results[3];
        float evidence = 0;
        int won = 0;
        for (int i = 0; i < cells; i++) {
            float weight = scratch[SAY * stride + i];
            float gain = 0;
            if (weight > 0) {
                float mean = planes[base + MEAN * stride + i] + light;
                float u = ((words[i] & 0xffff) * UNIT - (mean < WHITE ? mean : WHITE)) * weight;
                float v = ((words[i] >> 16) * UNIT - planes[base + DETAIL * stride + i] - light)
                        * planes[base + DETAIL_WEIGHT * stride + i];
                gain = planes[base + PEAK * stride + i] - u * u - v * v - background[i];
                gain = 0.5f * (gain + Math.abs(gain));
                evidence += gain;
                won += Integer.signum(Float.floatToRawIntBits(gain));
            }
            scratch[RESIDUAL * stride + i] = gain;
        }
        results[0] = evidence;
        results[1] = won;
    }
}
