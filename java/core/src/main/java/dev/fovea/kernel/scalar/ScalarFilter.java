package dev.fovea.kernel.scalar;

import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.Rows;

/** The filter kernels in plain Java. The other back ends leave shapes narrower than a vector to these. */
public class ScalarFilter implements FilterKernels {
    @Override
    public void mix(
            byte[] pixels, int offset, int stride, float[] weights, int alpha, Rows out, int width, int height) {
        float[] target = out.data();
        int samples = weights.length;
        for (int y = 0; y < height; y++) {
            int from = offset + y * stride;
            int to = out.offset() + y * out.stride();
            for (int x = 0; x < width; x++, from += samples) {
                float sum = 0;
                for (int s = 0; s < samples; s++) {
                    sum += weights[s] * (pixels[from + s] & 0xff);
                }
                target[to + x] = alpha >= 0 && pixels[from + alpha] == 0 ? 0 : sum;
            }
        }
    }

    @Override
    public void advance(Rows in, int width, int height, float[] weights, float[] states, int from, int to) {
        System.arraycopy(states, from, states, to, 4 * width);
        for (int x = 0; x < width; x++) {
            float y0 = states[to + x];
            float d0 = states[to + width + x];
            float y1 = states[to + 2 * width + x];
            float d1 = states[to + 3 * width + x];
            for (int y = 0, at = in.offset() + x; y < height; y++, at += in.stride()) {
                float sample = in.data()[at] + BIAS;
                float slope0 = weights[0] * d0 + (sample - weights[1] * y0);
                float slope1 = weights[2] * d1 + (sample - weights[3] * y1);
                y0 += d0;
                y1 += d1;
                d0 = slope0;
                d1 = slope1;
            }
            states[to + x] = y0;
            states[to + width + x] = d0;
            states[to + 2 * width + x] = y1;
            states[to + 3 * width + x] = d1;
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
        int count = Math.ceilDiv(height, step);
        for (int x = 0; x < width; x++) {
            int from = in.offset() + x;
            int to = out.offset() + x;
            for (int w = 4; w < weights.length; w += 8, to += spacing) {
                line(
                        in.data(),
                        from,
                        in.stride(),
                        height,
                        0,
                        step,
                        count,
                        weights,
                        w,
                        states,
                        above + x,
                        below + x,
                        next + x,
                        width,
                        out.data(),
                        to,
                        out.stride());
            }
        }
    }

    @Override
    public void recurseAcross(
            Rows in, int width, float[] weights, int first, int step, int count, Rows out, float[] scratch) {
        for (int y = 0; y < BAND; y++) {
            int from = in.offset() + y * in.stride();
            for (int end = 0; end < 2; end++) {
                float sample = in.data()[from + end * (width - 1)] + BIAS;
                scratch[4 * end] = sample / weights[1];
                scratch[4 * end + 1] = 0;
                scratch[4 * end + 2] = sample / weights[3];
                scratch[4 * end + 3] = 0;
            }
            line(
                    in.data(),
                    from,
                    1,
                    width,
                    first,
                    step,
                    count,
                    weights,
                    4,
                    scratch,
                    0,
                    4,
                    8,
                    1,
                    out.data(),
                    out.offset() + y * out.stride(),
                    1);
        }
    }

    /** Filters one line both ways, for the output whose weights start at {@code w}. */
    private static void line(
            float[] in,
            int from,
            int inStride,
            int length,
            int first,
            int step,
            int count,
            float[] weights,
            int w,
            float[] states,
            int before,
            int after,
            int next,
            int stateStride,
            float[] out,
            int to,
            int outStride) {
        float a0 = weights[0];
        float b0 = weights[1];
        float a1 = weights[2];
        float b1 = weights[3];
        float y0 = states[after];
        float d0 = states[after + stateStride];
        float y1 = states[after + 2 * stateStride];
        float d1 = states[after + 3 * stateStride];
        for (int i = length - 1, k = count - 1; k >= 0; i--) {
            if (i == first + k * step) {
                out[to + k-- * outStride] =
                        weights[w + 4] * y0 + weights[w + 5] * d0 + (weights[w + 6] * y1 + weights[w + 7] * d1);
            }
            float sample = in[from + i * inStride] + BIAS;
            float slope0 = a0 * d0 + (sample - b0 * y0);
            float slope1 = a1 * d1 + (sample - b1 * y1);
            y0 += d0;
            y1 += d1;
            d0 = slope0;
            d1 = slope1;
        }
        y0 = states[before];
        d0 = states[before + stateStride];
        y1 = states[before + 2 * stateStride];
        d1 = states[before + 3 * stateStride];
        for (int i = 0, k = 0; i < length; i++) {
            float sample = in[from + i * inStride] + BIAS;
            float slope0 = a0 * d0 + (sample - b0 * y0);
            float slope1 = a1 * d1 + (sample - b1 * y1);
            y0 += d0;
            y1 += d1;
            d0 = slope0;
            d1 = slope1;
            if (i == first + k * step && k < count) {
                out[to + k++ * outStride] +=
                        weights[w] * y0 + weights[w + 1] * d0 + (weights[w + 2] * y1 + weights[w + 3] * d1);
            }
        }
        states[next] = y0;
        states[next + stateStride] = d0;
        states[next + 2 * stateStride] = y1;
        states[next + 3 * stateStride] = d1;
    }

    @Override
    public void convolve(Rows in, int reach, float[] taps, boolean odd, Rows out, int width, int height) {
        float[] source = in.data();
        float[] target = out.data();
        float sign = odd ? -1 : 1;
        for (int y = 0; y < height; y++) {
            int from = in.offset() + y * in.stride();
            int to = out.offset() + y * out.stride();
            for (int x = 0; x < width; x++) {
                target[to + x] = taps[0] * source[from + x];
            }
            for (int k = 1; k < taps.length; k++) {
                float tap = taps[k];
                int ahead = from + k * reach;
                int behind = from - k * reach;
                for (int x = 0; x < width; x++) {
                    target[to + x] += tap * (source[ahead + x] + sign * source[behind + x]);
                }
            }
        }
    }

    @Override
    public void combine(Combination how, float p, float q, Rows a, Rows b, Rows out, int width, int height) {
        for (int y = 0; y < height; y++) {
            combineRow(how, p, q, a, b, out, y, 0, width);
        }
    }

    /** Combines the columns {@code from} to {@code to} of one row. */
    protected static void combineRow(
            Combination how, float p, float q, Rows a, Rows b, Rows out, int y, int from, int to) {
        for (int x = from; x < to; x++) {
            float u = a.data()[a.offset() + y * a.stride() + x];
            float v = b.data()[b.offset() + y * b.stride() + x];
            float result;
            if (how == Combination.SUM) {
                result = p * u + q * v;
            } else if (how == Combination.PRODUCT) {
                result = u * v;
            } else if (how == Combination.HYPOT) {
                result = (float) Math.sqrt(p * u * u + q * v * v);
            } else {
                result = u / (float) Math.sqrt(Math.abs(v) + p);
            }
            out.data()[out.offset() + y * out.stride() + x] = result;
        }
    }
}
