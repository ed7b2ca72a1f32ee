package dev.fovea.kernel.vector;

import static dev.fovea.kernel.vector.Lanes.BYTES;
import static dev.fovea.kernel.vector.Lanes.COUNT;
import static dev.fovea.kernel.vector.Lanes.FLOATS;

import dev.fovea.kernel.Rows;
import dev.fovea.kernel.scalar.ScalarFilter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;

/** The filter kernels on the Vector API. A row's last vector overlaps the one before it, so no loop needs a mask. */
final class VectorFilter extends ScalarFilter {
    /** For 1 to 4 samples a pixel, the shuffle that starts each pixel in an int lane of its own. */
    private static final List<VectorShuffle<Byte>> SPREAD = IntStream.rangeClosed(1, 4)
            .mapToObj(samples -> VectorShuffle.fromOp(BYTES, lane -> lane / 4 * samples + lane % 4))
            .toList();

    /** Pictures wider than this are taken to be too large for the cache. */
    private static final int WIDEST_CACHED = 768;

    @Override
    public void mix(
            byte[] pixels, int offset, int stride, float[] weights, int alpha, Rows out, int width, int height) {
        // A load reads past its pixels, so the rows at the very end of the array are left to plain Java.
        int samples = weights.length;
        int y = 0;
        for (; y < height && width >= COUNT; y++) {
            int from = offset + y * stride;
            if (from + (width - COUNT) * samples > pixels.length - BYTES.length()) {
                break;
            }
            mixRow(pixels, from, weights, alpha, out.data(), out.offset() + y * out.stride(), width);
        }
        int start = out.offset();
        out.at(out.data(), start + y * out.stride(), out.stride());
        super.mix(pixels, offset + y * stride, stride, weights, alpha, out, width, height - y);
        out.at(out.data(), start, out.stride());
    }

    private static void mixRow(byte[] pixels, int from, float[] weights, int alpha, float[] out, int to, int width) {
        int samples = weights.length;
        VectorShuffle<Byte> spread = SPREAD.get(samples - 1);
        for (int next = 0; next < width; next += COUNT) {
            int x = Math.min(next, width - COUNT);
            IntVector packed = ByteVector.fromArray(BYTES, pixels, from + x * samples)
                    .rearrange(spread)
                    .reinterpretAsInts();
            if (alpha >= 0) {
                packed = packed.blend(0, packed.and(0xff << 8 * alpha).eq(0));
            }
            FloatVector sum = FloatVector.zero(FLOATS);
            for (int s = 0; s < 4; s++) {
                if (s < samples) {
                    IntVector sample =
                            packed.lanewise(VectorOperators.LSHR, 8 * s).and(0xff);
                    sum = ((FloatVector) sample.convertShape(VectorOperators.I2F, FLOATS, 0))
                            .fma(FloatVector.broadcast(FLOATS, weights[s]), sum);
                }
            }
            sum.intoArray(out, to + x);
        }
    }

    @Override
    public void advance(Rows in, int width, int height, float[] weights, float[] states, int from, int to) {
        if (width < COUNT) {
            super.advance(in, width, height, weights, states, from, to);
            return;
        }
        states[to] = touch(in, width, height);
        for (int next = 0; next < width; next += 2 * COUNT) {
            int x = Math.min(next, width - COUNT);
            int apart = Math.min(COUNT, width - COUNT - x);
            VectorRecursion.advance(
                    in.data(), in.offset() + x, in.stride(), height, apart, weights, states, from + x, to + x, width);
        }
    }

    /**
     * Reads a float from each cache line, row by row, which the processor fetches ahead as it cannot for a walk down the
     * columns. The caller stores the sum, so that the loads are not dropped.
     */
    private static float touch(Rows in, int width, int height) {
        float[] data = in.data();
        int bits = 0;
        for (int y = 0, from = in.offset(); y < height && width > WIDEST_CACHED; y++, from += in.stride()) {
            for (int x = 0; x < width; x += 16) {
                bits |= Float.floatToRawIntBits(data[from + x]);
            }
        }
        return bits;
    }

    @Override
    public void recurseDown(
            Rows in,
            int width,
            int height,
            int step,
            float[] weights,
            float[] states,
            int above,
            int below,
            int next,
            Rows out,
            int spacing) {
        if (width < COUNT) {
            super.recurseDown(in, width, height, step, weights, states, above, below, next, out, spacing);
            return;
        }
        states[next] = touch(in, width, height);
        int count = Math.ceilDiv(height, step);
        for (int column = 0; column < width; column += COUNT) {
            int x = Math.min(column, width - COUNT);
            int from = in.offset() + x;
            for (int w = 4, to = out.offset() + x; w < weights.length; w += 16, to += 2 * spacing) {
                int second = w + 8 < weights.length ? spacing : 0;
                VectorRecursion.backward(
                        in.data(),
                        from + (height - 1) * in.stride(),
                        in.stride(),
                        height - 1 - (count - 1) * step,
                        step,
                        count,
                        weights,
                        w,
                        states,
                        below + x,
                        width,
                        out.data(),
                        to + (count - 1) * out.stride(),
                        out.stride(),
                        second);
                VectorRecursion.forward(
                        in.data(),
                        from,
                        in.stride(),
                        height,
                        step,
                        weights,
                        w,
                        states,
                        above + x,
                        next + x,
                        width,
                        out.data(),
                        to,
                        out.stride(),
                        second);
            }
        }
    }

    @Override
    public void recurseAcross(
            Rows in, int width, float[] weights, int first, int step, int count, Rows out, float[] scratch) {
        if (count < COUNT) {
            super.recurseAcross(in, width, weights, first, step, count, out, scratch);
            return;
        }
        int results = width * COUNT;
        for (int y = 0; y < BAND; y += COUNT) {
            Transposer.toColumns(in.data(), in.offset() + y * in.stride(), in.stride(), width, scratch);
            Arrays.fill(scratch, results, 2 * results, 0);
            VectorRecursion.along(scratch, 0, width, weights, results);
            for (int k = 0; k < count && count < width; k++) {
                FloatVector.fromArray(FLOATS, scratch, results + (first + k * step) * COUNT)
                        .intoArray(scratch, results + k * COUNT);
            }
            Transposer.toRows(scratch, results, count, out.data(), out.offset() + y * out.stride(), out.stride());
        }
    }

    @Override
    public void convolve(Rows in, int reach, float[] taps, boolean odd, Rows out, int width, int height) {
        if (width < COUNT) {
            super.convolve(in, reach, taps, odd, out, width, height);
            return;
        }
        int whole = FLOATS.loopBound(width);
        for (int y = 0; y < height; y++) {
            int from = in.offset() + y * in.stride();
            int to = out.offset() + y * out.stride();
            convolveRow(in.data(), from, reach, taps, odd ? -1 : 1, out.data(), to, whole);
            if (whole < width) {
                int x = width - COUNT;
                convolveRow(in.data(), from + x, reach, taps, odd ? -1 : 1, out.data(), to + x, COUNT);
            }
        }
    }

    /** Takes three pairs of taps in each pass, which stay in registers. Pairs beyond the last repeat it at no weight. */
    private static void convolveRow(
            float[] in, int from, int reach, float[] taps, float sign, float[] out, int to, int width) {
        int radius = taps.length - 1;
        FloatVector signs = FloatVector.broadcast(FLOATS, sign);
        for (int k = 1; k == 1 || k <= radius; k += 3) {
            float[] start = k == 1 ? in : out;
            int at = k == 1 ? from : to;
            int near = Math.min(k, radius) * reach;
            int middle = Math.min(k + 1, radius) * reach;
            int far = Math.min(k + 2, radius) * reach;
            FloatVector kept = FloatVector.broadcast(FLOATS, k == 1 ? taps[0] : 1);
            FloatVector nearTap = FloatVector.broadcast(FLOATS, k <= radius ? taps[k] : 0);
            FloatVector middleTap = FloatVector.broadcast(FLOATS, k + 1 <= radius ? taps[k + 1] : 0);
            FloatVector farTap = FloatVector.broadcast(FLOATS, k + 2 <= radius ? taps[k + 2] : 0);
            for (int x = 0; x < width; x += COUNT) {
                FloatVector sum = FloatVector.fromArray(FLOATS, start, at + x).mul(kept);
                sum = FloatVector.fromArray(FLOATS, in, from - near + x)
                        .fma(signs, FloatVector.fromArray(FLOATS, in, from + near + x))
                        .fma(nearTap, sum);
                sum = FloatVector.fromArray(FLOATS, in, from - middle + x)
                        .fma(signs, FloatVector.fromArray(FLOATS, in, from + middle + x))
                        .fma(middleTap, sum);
                FloatVector.fromArray(FLOATS, in, from - far + x)
                        .fma(signs, FloatVector.fromArray(FLOATS, in, from + far + x))
                        .fma(farTap, sum)
                        .intoArray(out, to + x);
            }
        }
    }

    @Override
    public void combine(Combination how, float p, float q, Rows a, Rows b, Rows out, int width, int height) {
        int whole = FLOATS.loopBound(width);
        for (int y = 0; y < height; y++) {
            combineVectors(
                    how,
                    p,
                    q,
                    a.data(),
                    a.offset() + y * a.stride(),
                    b.data(),
                    b.offset() + y * b.stride(),
                    out.data(),
                    out.offset() + y * out.stride(),
                    whole);
            combineRow(how, p, q, a, b, out, y, whole, width);
        }
    }

    private static void combineVectors(
            Combination how,
            float p,
            float q,
            float[] a,
            int fromA,
            float[] b,
            int fromB,
            float[] out,
            int to,
            int width) {
        for (int x = 0; x < width; x += COUNT) {
            FloatVector u = FloatVector.fromArray(FLOATS, a, fromA + x);
            FloatVector v = FloatVector.fromArray(FLOATS, b, fromB + x);
            if (how == Combination.SUM) {
                u.mul(p).add(v.mul(q)).intoArray(out, to + x);
            } else if (how == Combination.PRODUCT) {
                u.mul(v).intoArray(out, to + x);
            } else if (how == Combination.HYPOT) {
                u.mul(p).fma(u, v.mul(q).mul(v)).sqrt().intoArray(out, to + x);
            } else {
                u.div(v.abs().add(p).sqrt()).intoArray(out, to + x);
            }
        }
    }
}
