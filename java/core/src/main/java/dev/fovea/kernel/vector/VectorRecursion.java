package dev.fovea.kernel.vector;

import static dev.fovea.kernel.FilterKernels.BIAS;
import static dev.fovea.kernel.vector.Lanes.COUNT;
import static dev.fovea.kernel.vector.Lanes.FLOATS;

import jdk.incubator.vector.FloatVector;

/**
 * Runs the recursion along one vector's width of lines. Every operation is written out, because a vector that crosses
 * a call that is not inlined gets boxed. One recursion waits on its own multiplies, so a loop that has registers to
 * spare runs two.
 */
final class VectorRecursion {
    private VectorRecursion() {}

    /** Takes two vectors of states, the second {@code apart} from the first, through some rows. */
    static void advance(
            float[] in,
            int from,
            int stride,
            int length,
            int apart,
            float[] weights,
            float[] states,
            int state,
            int next,
            int width) {
        FloatVector a0 = FloatVector.broadcast(FLOATS, weights[0]);
        FloatVector b0 = FloatVector.broadcast(FLOATS, weights[1]);
        FloatVector a1 = FloatVector.broadcast(FLOATS, weights[2]);
        FloatVector b1 = FloatVector.broadcast(FLOATS, weights[3]);
        FloatVector y0 = FloatVector.fromArray(FLOATS, states, state);
        FloatVector d0 = FloatVector.fromArray(FLOATS, states, state + width);
        FloatVector y1 = FloatVector.fromArray(FLOATS, states, state + 2 * width);
        FloatVector d1 = FloatVector.fromArray(FLOATS, states, state + 3 * width);
        FloatVector z0 = FloatVector.fromArray(FLOATS, states, state + apart);
        FloatVector e0 = FloatVector.fromArray(FLOATS, states, state + apart + width);
        FloatVector z1 = FloatVector.fromArray(FLOATS, states, state + apart + 2 * width);
        FloatVector e1 = FloatVector.fromArray(FLOATS, states, state + apart + 3 * width);
        for (int i = 0; i < length; i++, from += stride) {
            FloatVector sample = FloatVector.fromArray(FLOATS, in, from).add(BIAS);
            FloatVector pull0 = y0.fma(b0, sample);
            FloatVector pull1 = y1.fma(b1, sample);
            y0 = y0.add(d0);
            y1 = y1.add(d1);
            d0 = d0.fma(a0, pull0);
            d1 = d1.fma(a1, pull1);
            sample = FloatVector.fromArray(FLOATS, in, from + apart).add(BIAS);
            pull0 = z0.fma(b0, sample);
            pull1 = z1.fma(b1, sample);
            z0 = z0.add(e0);
            z1 = z1.add(e1);
            e0 = e0.fma(a0, pull0);
            e1 = e1.fma(a1, pull1);
        }
        y0.intoArray(states, next);
        d0.intoArray(states, next + width);
        y1.intoArray(states, next + 2 * width);
        d1.intoArray(states, next + 3 * width);
        z0.intoArray(states, next + apart);
        e0.intoArray(states, next + apart + width);
        z1.intoArray(states, next + apart + 2 * width);
        e1.intoArray(states, next + apart + 3 * width);
    }

    /**
     * Writes the backward half of up to two outputs. {@code from} and {@code to} are the last sample and the last
     * output, and {@code skip} samples lie between them.
     *
     * @param second the distance to the second output, or 0 for none
     */
    static void backward(
            float[] in,
            int from,
            int inStride,
            int skip,
            int step,
            int count,
            float[] weights,
            int w,
            float[] states,
            int state,
            int width,
            float[] out,
            int to,
            int outStride,
            int second) {
        FloatVector a0 = FloatVector.broadcast(FLOATS, weights[0]);
        FloatVector b0 = FloatVector.broadcast(FLOATS, weights[1]);
        FloatVector a1 = FloatVector.broadcast(FLOATS, weights[2]);
        FloatVector b1 = FloatVector.broadcast(FLOATS, weights[3]);
        int v = second == 0 ? w : w + 8;
        FloatVector w0 = FloatVector.broadcast(FLOATS, weights[w + 4]);
        FloatVector w1 = FloatVector.broadcast(FLOATS, weights[w + 5]);
        FloatVector w2 = FloatVector.broadcast(FLOATS, weights[w + 6]);
        FloatVector w3 = FloatVector.broadcast(FLOATS, weights[w + 7]);
        FloatVector v0 = FloatVector.broadcast(FLOATS, weights[v + 4]);
        FloatVector v1 = FloatVector.broadcast(FLOATS, weights[v + 5]);
        FloatVector v2 = FloatVector.broadcast(FLOATS, weights[v + 6]);
        FloatVector v3 = FloatVector.broadcast(FLOATS, weights[v + 7]);
        FloatVector y0 = FloatVector.fromArray(FLOATS, states, state);
        FloatVector d0 = FloatVector.fromArray(FLOATS, states, state + width);
        FloatVector y1 = FloatVector.fromArray(FLOATS, states, state + 2 * width);
        FloatVector d1 = FloatVector.fromArray(FLOATS, states, state + 3 * width);
        for (int i = skip + (count - 1) * step; i >= 0; i--, from -= inStride) {
            if (skip-- == 0) {
                d1.fma(w3, y1.fma(w2, d0.fma(w1, y0.mul(w0)))).intoArray(out, to);
                if (second != 0) {
                    d1.fma(v3, y1.fma(v2, d0.fma(v1, y0.mul(v0)))).intoArray(out, to + second);
                }
                to -= outStride;
                skip = step - 1;
            }
            FloatVector sample = FloatVector.fromArray(FLOATS, in, from).add(BIAS);
            FloatVector pull0 = y0.fma(b0, sample);
            FloatVector pull1 = y1.fma(b1, sample);
            y0 = y0.add(d0);
            y1 = y1.add(d1);
            d0 = d0.fma(a0, pull0);
            d1 = d1.fma(a1, pull1);
        }
    }

    /** Adds the forward half of up to two outputs, the first of them at the first sample. */
    static void forward(
            float[] in,
            int from,
            int inStride,
            int length,
            int step,
            float[] weights,
            int w,
            float[] states,
            int state,
            int next,
            int width,
            float[] out,
            int to,
            int outStride,
            int second) {
        FloatVector a0 = FloatVector.broadcast(FLOATS, weights[0]);
        FloatVector b0 = FloatVector.broadcast(FLOATS, weights[1]);
        FloatVector a1 = FloatVector.broadcast(FLOATS, weights[2]);
        FloatVector b1 = FloatVector.broadcast(FLOATS, weights[3]);
        int v = second == 0 ? w : w + 8;
        FloatVector w0 = FloatVector.broadcast(FLOATS, weights[w]);
        FloatVector w1 = FloatVector.broadcast(FLOATS, weights[w + 1]);
        FloatVector w2 = FloatVector.broadcast(FLOATS, weights[w + 2]);
        FloatVector w3 = FloatVector.broadcast(FLOATS, weights[w + 3]);
        FloatVector v0 = FloatVector.broadcast(FLOATS, weights[v]);
        FloatVector v1 = FloatVector.broadcast(FLOATS, weights[v + 1]);
        FloatVector v2 = FloatVector.broadcast(FLOATS, weights[v + 2]);
        FloatVector v3 = FloatVector.broadcast(FLOATS, weights[v + 3]);
        FloatVector y0 = FloatVector.fromArray(FLOATS, states, state);
        FloatVector d0 = FloatVector.fromArray(FLOATS, states, state + width);
        FloatVector y1 = FloatVector.fromArray(FLOATS, states, state + 2 * width);
        FloatVector d1 = FloatVector.fromArray(FLOATS, states, state + 3 * width);
        for (int i = 0, skip = 0; i < length; i++, from += inStride) {
            FloatVector sample = FloatVector.fromArray(FLOATS, in, from).add(BIAS);
            FloatVector pull0 = y0.fma(b0, sample);
            FloatVector pull1 = y1.fma(b1, sample);
            y0 = y0.add(d0);
            y1 = y1.add(d1);
            d0 = d0.fma(a0, pull0);
            d1 = d1.fma(a1, pull1);
            if (skip-- == 0) {
                FloatVector half = FloatVector.fromArray(FLOATS, out, to);
                d1.fma(w3, d0.fma(w1, y1.fma(w2, y0.fma(w0, half)))).intoArray(out, to);
                if (second != 0) {
                    half = FloatVector.fromArray(FLOATS, out, to + second);
                    d1.fma(v3, d0.fma(v1, y1.fma(v2, y0.fma(v0, half)))).intoArray(out, to + second);
                }
                to += outStride;
                skip = step - 1;
            }
        }
        y0.intoArray(states, next);
        d0.intoArray(states, next + width);
        y1.intoArray(states, next + 2 * width);
        d1.intoArray(states, next + 3 * width);
    }

    /**
     * Runs both ways through the {@code length} vectors at {@code from}, starting in the steady state of each end, and
     * adds one output to those at {@code to}. The constant stride lets the compiler drop the bounds checks.
     */
    static void along(float[] line, int from, int length, float[] weights, int to) {
        FloatVector a0 = FloatVector.broadcast(FLOATS, weights[0]);
        FloatVector b0 = FloatVector.broadcast(FLOATS, weights[1]);
        FloatVector a1 = FloatVector.broadcast(FLOATS, weights[2]);
        FloatVector b1 = FloatVector.broadcast(FLOATS, weights[3]);
        FloatVector w0 = FloatVector.broadcast(FLOATS, weights[4]);
        FloatVector w1 = FloatVector.broadcast(FLOATS, weights[5]);
        FloatVector w2 = FloatVector.broadcast(FLOATS, weights[6]);
        FloatVector w3 = FloatVector.broadcast(FLOATS, weights[7]);
        FloatVector w4 = FloatVector.broadcast(FLOATS, weights[8]);
        FloatVector w5 = FloatVector.broadcast(FLOATS, weights[9]);
        FloatVector w6 = FloatVector.broadcast(FLOATS, weights[10]);
        FloatVector w7 = FloatVector.broadcast(FLOATS, weights[11]);
        int end = (length - 1) * COUNT;
        FloatVector sample = FloatVector.fromArray(FLOATS, line, from).add(BIAS).neg();
        FloatVector y0 = sample.div(b0);
        FloatVector y1 = sample.div(b1);
        sample = FloatVector.fromArray(FLOATS, line, from + end).add(BIAS).neg();
        FloatVector z0 = sample.div(b0);
        FloatVector z1 = sample.div(b1);
        FloatVector d0 = FloatVector.zero(FLOATS);
        FloatVector d1 = d0;
        FloatVector e0 = d0;
        FloatVector e1 = d0;
        int lastIn = from + end;
        int lastOut = to + end;
        for (int i = 0; i <= end; i += COUNT) {
            FloatVector sum = FloatVector.fromArray(FLOATS, line, lastOut - i);
            e1.fma(w7, e0.fma(w5, z1.fma(w6, z0.fma(w4, sum)))).intoArray(line, lastOut - i);
            sample = FloatVector.fromArray(FLOATS, line, lastIn - i).add(BIAS);
            FloatVector pull0 = z0.fma(b0, sample);
            FloatVector pull1 = z1.fma(b1, sample);
            z0 = z0.add(e0);
            z1 = z1.add(e1);
            e0 = e0.fma(a0, pull0);
            e1 = e1.fma(a1, pull1);
            sample = FloatVector.fromArray(FLOATS, line, from + i).add(BIAS);
            pull0 = y0.fma(b0, sample);
            pull1 = y1.fma(b1, sample);
            y0 = y0.add(d0);
            y1 = y1.add(d1);
            d0 = d0.fma(a0, pull0);
            d1 = d1.fma(a1, pull1);
            sum = FloatVector.fromArray(FLOATS, line, to + i);
            d1.fma(w3, d0.fma(w1, y1.fma(w2, y0.fma(w0, sum)))).intoArray(line, to + i);
        }
    }
}
