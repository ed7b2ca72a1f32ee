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
        for (int x = 0; x < width; x += Stretch.LONGEST) {
            try (Stretch stretch = Stretch.take(width - x)) {
                stretch.readState(states, from + x, width);
                for (int y = 0; y < height; y++) {
                    stretch.feed(in.data(), in.offset() + y * in.stride() + x, weights);
                }
                stretch.writeState(states, to + x, width);
            }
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
        for (int x = 0; x < width; x += Stretch.LONGEST) {
            try (Stretch stretch = Stretch.take(width - x)) {
                stretch.readState(states, below + x, width);
                for (int y = height - 1; y >= 0; y--) {
                    if (y % step == 0) {
                        weighAll(stretch, weights, false, out, y / step * out.stride() + x, spacing);
                    }
                    stretch.feed(in.data(), in.offset() + y * in.stride() + x, weights);
                }
                stretch.readState(states, above + x, width);
                for (int y = 0; y < height; y++) {
                    stretch.feed(in.data(), in.offset() + y * in.stride() + x, weights);
                    if (y % step == 0) {
                        weighAll(stretch, weights, true, out, y / step * out.stride() + x, spacing);
                    }
                }
                stretch.writeState(states, next + x, width);
            }
        }
    }

    private static void weighAll(Stretch stretch, float[] weights, boolean forwards, Rows out, int at, int spacing) {
        for (int w = forwards ? 4 : 8, to = out.offset() + at; w < weights.length; w += 8, to += spacing) {
            stretch.weigh(weights, w, out.data(), to, forwards);
        }
    }

    @Override
    public void recurseAcross(
            Rows in, int width, float[] weights, int first, int step, int count, Rows out, float[] scratch) {
        float[] target = out.data();
        for (int y = 0; y < BAND; y++) {
            int from = in.offset() + y * in.stride();
            // The backward half is taken before its sample, which is after the one to its right.
            sweep(in.data(), from, 1, width, weights, 4, scratch, 0);
            sweep(in.data(), from + width - 1, -1, width, weights, 8, scratch, width + 1);
            for (int k = 0, x = first, to = out.offset() + y * out.stride(); k < count; k++, x += step) {
                target[to + k] = scratch[x + 1] + scratch[2 * width - x];
            }
        }
    }

    /** Writes the weighed state at the start of a line, which is steady, and after each sample. */
    private static void sweep(
            float[] in, int from, int direction, int length, float[] weights, int w, float[] out, int to) {
        float a0 = weights[0];
        float b0 = weights[1];
        float a1 = weights[2];
        float b1 = weights[3];
        float w0 = weights[w];
        float w1 = weights[w + 1];
        float w2 = weights[w + 2];
        float w3 = weights[w + 3];
        float y0 = (in[from] + BIAS) / -b0;
        float y1 = (in[from] + BIAS) / -b1;
        float d0 = 0;
        float d1 = 0;
        out[to] = w0 * y0 + w2 * y1;
        for (int i = 1; i <= length; i++, from += direction) {
            float sample = in[from] + BIAS;
            float slope0 = a0 * d0 + (sample + b0 * y0 + SLOPE_BIAS);
            float slope1 = a1 * d1 + (sample + b1 * y1 + SLOPE_BIAS);
            y0 += d0;
            y1 += d1;
            d0 = slope0;
            d1 = slope1;
            out[to + i] = w0 * y0 + w1 * d0 + (w2 * y1 + w3 * d1);
        }
    }

    @Override
    public void convolve(Rows in, int reach, float[] taps, boolean odd, Rows out, int width, int height) {
        for (int x = 0; x < width; x += Stretch.LONGEST) {
            try (Stretch stretch = Stretch.take(width - x)) {
                for (int y = 0; y < height; y++) {
                    int from = in.offset() + y * in.stride() + x;
                    int to = out.offset() + y * out.stride() + x;
                    stretch.convolve(in.data(), from, reach, taps, odd ? -1 : 1, out.data(), to);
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
