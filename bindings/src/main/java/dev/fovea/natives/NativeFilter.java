package dev.fovea.natives;

import static dev.fovea.natives.Call.Use.IN;
import static dev.fovea.natives.Call.Use.OUT;
import static dev.fovea.natives.Call.Use.SCRATCH;
import static dev.fovea.natives.Call.offset;
import static dev.fovea.natives.Call.require;

import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.Rows;
import dev.fovea.kernel.scalar.ScalarFilter;
import dev.fovea.natives.generated.fovea_kernels;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** The filter kernels in C. Shapes narrower than the widest vector stay in Java. */
final class NativeFilter extends ScalarFilter {
    private static final int NARROWEST = 16;

    private static final MethodHandle MIX = Call.link(fovea_kernels.mix.descriptor());
    private static final MethodHandle ADVANCE = Call.link(fovea_kernels.advance.descriptor());
    private static final MethodHandle RECURSE_DOWN = Call.link(fovea_kernels.recurse_down.descriptor());
    private static final MethodHandle RECURSE_ACROSS = Call.link(fovea_kernels.recurse_across.descriptor());
    private static final MethodHandle CONVOLVE = Call.link(fovea_kernels.convolve.descriptor());
    private static final MethodHandle COMBINE = Call.link(fovea_kernels.combine.descriptor());

    private final MemorySegment mix;
    private final MemorySegment advance;
    private final MemorySegment recurseDown;
    private final MemorySegment recurseAcross;
    private final MemorySegment convolve;
    private final MemorySegment combine;

    NativeFilter(MemorySegment table) {
        mix = fovea_kernels.mix(table);
        advance = fovea_kernels.advance(table);
        recurseDown = fovea_kernels.recurse_down(table);
        recurseAcross = fovea_kernels.recurse_across(table);
        convolve = fovea_kernels.convolve(table);
        combine = fovea_kernels.combine(table);
    }

    @Override
    public void mix(
            byte[] pixels, int offset, int stride, float[] weights, int alpha, Rows out, int width, int height) {
        if (width < NARROWEST) {
            super.mix(pixels, offset, stride, weights, alpha, out, width, height);
            return;
        }
        int samples = weights.length;
        require(samples >= 1 && samples <= 4 && alpha < samples && stride >= 0, "pixels of 1 to 4 samples");
        try (Call call = Call.begin()) {
            MemorySegment target = call.out(out, width, height);
            MemorySegment source = call.lend(IN, pixels, offset, (height - 1L) * stride + (long) width * samples);
            MIX.invokeExact(
                    mix,
                    source,
                    offset(offset),
                    stride,
                    call.lend(IN, weights, 0, samples),
                    samples,
                    alpha,
                    target,
                    offset(out.offset()),
                    out.stride(),
                    width,
                    height);
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void advance(Rows in, int width, int height, float[] weights, float[] states, int from, int to) {
        if (width < NARROWEST) {
            super.advance(in, width, height, weights, states, from, to);
            return;
        }
        try (Call call = Call.begin()) {
            ADVANCE.invokeExact(
                    advance,
                    call.in(in, width, height, 0),
                    offset(in.offset()),
                    in.stride(),
                    width,
                    height,
                    call.lend(IN, weights, 0, 4),
                    call.lend(IN, states, from, 4L * width),
                    offset(from),
                    call.lend(OUT, states, to, 4L * width),
                    offset(to));
        } catch (Throwable e) {
            throw Call.unchecked(e);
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
        if (width < NARROWEST) {
            super.recurseDown(in, width, height, step, weights, states, above, below, next, out, spacing);
            return;
        }
        int outputs = weights.length / 8;
        require(step >= 1 && outputs >= 1 && outputs <= 3 && spacing >= 0, "a step and 1 to 3 outputs");
        try (Call call = Call.begin()) {
            RECURSE_DOWN.invokeExact(
                    recurseDown,
                    call.in(in, width, height, 0),
                    offset(in.offset()),
                    in.stride(),
                    width,
                    height,
                    step,
                    call.lend(IN, weights, 0, 4 + 8L * outputs),
                    outputs,
                    call.lend(IN, states, above, 4L * width),
                    offset(above),
                    call.lend(IN, states, below, 4L * width),
                    offset(below),
                    call.lend(OUT, states, next, 4L * width),
                    offset(next),
                    call.out(out, width, Math.ceilDiv(height, step), outputs, spacing),
                    offset(out.offset()),
                    out.stride(),
                    spacing);
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void recurseAcross(
            Rows in, int width, float[] weights, int first, int step, int count, Rows out, float[] scratch) {
        if (count < NARROWEST) {
            super.recurseAcross(in, width, weights, first, step, count, out, scratch);
            return;
        }
        require(first >= 0 && step >= 1 && first + (count - 1L) * step < width, "samples inside the rows");
        try (Call call = Call.begin()) {
            RECURSE_ACROSS.invokeExact(
                    recurseAcross,
                    call.in(in, width, BAND, 0),
                    offset(in.offset()),
                    in.stride(),
                    width,
                    call.lend(IN, weights, 0, 12),
                    first,
                    step,
                    count,
                    call.out(out, count, BAND),
                    offset(out.offset()),
                    out.stride(),
                    call.lend(SCRATCH, scratch, 0, FilterKernels.scratchAcross(width)));
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void convolve(Rows in, int reach, float[] taps, boolean odd, Rows out, int width, int height) {
        if (width < NARROWEST) {
            super.convolve(in, reach, taps, odd, out, width, height);
            return;
        }
        int radius = taps.length - 1;
        require(radius >= 0 && reach >= 1, "a tap and a reach");
        try (Call call = Call.begin()) {
            CONVOLVE.invokeExact(
                    convolve,
                    call.in(in, width, height, (long) radius * reach),
                    offset(in.offset()),
                    in.stride(),
                    reach,
                    call.lend(IN, taps, 0, taps.length),
                    radius,
                    odd ? 1 : 0,
                    call.out(out, width, height),
                    offset(out.offset()),
                    out.stride(),
                    width,
                    height);
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }

    @Override
    public void combine(Combination how, float p, float q, Rows a, Rows b, Rows out, int width, int height) {
        if (width < NARROWEST) {
            super.combine(how, p, q, a, b, out, width, height);
            return;
        }
        try (Call call = Call.begin()) {
            COMBINE.invokeExact(
                    combine,
                    how.ordinal(),
                    p,
                    q,
                    call.in(a, width, height, 0),
                    offset(a.offset()),
                    a.stride(),
                    call.in(b, width, height, 0),
                    offset(b.offset()),
                    b.stride(),
                    call.out(out, width, height),
                    offset(out.offset()),
                    out.stride(),
                    width,
                    height);
        } catch (Throwable e) {
            throw Call.unchecked(e);
        }
    }
}
