package dev.fovea.kernel.vector;

import static dev.fovea.kernel.vector.Lanes.BYTES;
import static dev.fovea.kernel.vector.Lanes.COUNT;
import static dev.fovea.kernel.vector.Lanes.FLOATS;

import dev.fovea.kernel.Rows;
import dev.fovea.kernel.scalar.ScalarFilter;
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
        for (int next = 0; next < width; next += COUNT) {
            int x = Math.min(next, width - COUNT);
            VectorRecursion.advance(
                    in.data(), in.offset() + x, in.stride(), height, weights, states, from + x, to + x, width);
        }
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
        int count = Math.ceilDiv(height, step);
        int skip = height - 1 - (count - 1) * step;
        for (int column = 0; column < width; column += COUNT) {
            int x = Math.min(column, width - COUNT);
            int from = in.offset() + x;
            for (int w = 4, to = out.offset() + x; w < weights.length; w += 16, to += 2 * spacing) {
                int second = w + 8 < weights.length ? spacing : 0;
                VectorRecursion.backward(
                        in.data(),
                        from + (height - 1) * in.stride(),
                        in.stride(),
                        skip,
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
                        0,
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
        int tile = 12;
        int state = tile + COUNT * COUNT;
        int samples = state + 4 * COUNT;
        int results = samples + width * COUNT;
        int last = first + (count - 1) * step;
        for (int y = 0; y < BAND; y += COUNT) {
            for (int next = 0; next < width; next += COUNT) {
                int x = Math.min(next, width - COUNT);
                Transposer.low(in.data(), in.offset() + y * in.stride() + x, in.stride(), scratch, tile, COUNT);
                Transposer.high(scratch, tile, COUNT, scratch, samples + x * COUNT, COUNT);
            }
            settle(scratch, results - COUNT, weights, state);
            VectorRecursion.backward(
                    scratch,
                    results - COUNT,
                    COUNT,
                    width - 1 - last,
                    step,
                    count,
                    weights,
                    4,
                    scratch,
                    state,
                    COUNT,
                    scratch,
                    results + (count - 1) * COUNT,
                    COUNT,
                    0);
            settle(scratch, samples, weights, state);
            VectorRecursion.forward(
                    scratch, samples, COUNT, last + 1, first, step, weights, 4, scratch, state, state, COUNT, scratch,
                    results, COUNT, 0);
            for (int next = 0; next < count; next += COUNT) {
                int x = Math.min(next, count - COUNT);
                Transposer.high(scratch, results + x * COUNT, COUNT, scratch, tile, COUNT);
                Transposer.low(scratch, tile, COUNT, out.data(), out.offset() + y * out.stride() + x, out.stride());
            }
        }
    }

    /** Writes the state that an endless run of one sample leads to. */
    private static void settle(float[] scratch, int sample, float[] weights, int state) {
        FloatVector level = FloatVector.fromArray(FLOATS, scratch, sample).add(BIAS);
        level.div(weights[1]).intoArray(scratch, state);
        FloatVector.zero(FLOATS).intoArray(scratch, state + COUNT);
        level.div(weights[3]).intoArray(scratch, state + 2 * COUNT);
        FloatVector.zero(FLOATS).intoArray(scratch, state + 3 * COUNT);
    }

    @Override
    public void convolve(Rows in, int reach, float[] taps, boolean odd, Rows out, int width, int height) {
        if (width < 2 * COUNT) {
            super.convolve(in, reach, taps, odd, out, width, height);
            return;
        }
        for (int y = 0; y < height; y++) {
            convolveRow(
                    in.data(),
                    in.offset() + y * in.stride(),
                    reach,
                    taps,
                    odd ? -1 : 1,
                    out.data(),
                    out.offset() + y * out.stride(),
                    width);
        }
    }

    private static void convolveRow(
            float[] in, int from, int reach, float[] taps, float sign, float[] out, int to, int width) {
        FloatVector signs = FloatVector.broadcast(FLOATS, sign);
        for (int next = 0; next < width; next += 2 * COUNT) {
            int x = Math.min(next, width - 2 * COUNT);
            int ahead = from + x;
            int behind = ahead;
            FloatVector left = FloatVector.fromArray(FLOATS, in, ahead).mul(taps[0]);
            FloatVector right = FloatVector.fromArray(FLOATS, in, ahead + COUNT).mul(taps[0]);
            for (int k = 1; k < taps.length; k++) {
                ahead += reach;
                behind -= reach;
                FloatVector tap = FloatVector.broadcast(FLOATS, taps[k]);
                left = FloatVector.fromArray(FLOATS, in, behind)
                        .fma(signs, FloatVector.fromArray(FLOATS, in, ahead))
                        .fma(tap, left);
                right = FloatVector.fromArray(FLOATS, in, behind + COUNT)
                        .fma(signs, FloatVector.fromArray(FLOATS, in, ahead + COUNT))
                        .fma(tap, right);
            }
            left.intoArray(out, to + x);
            right.intoArray(out, to + x + COUNT);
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
