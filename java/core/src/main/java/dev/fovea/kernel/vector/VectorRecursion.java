package dev.fovea.kernel.vector;

import static dev.fovea.kernel.FilterKernels.BIAS;
import static dev.fovea.kernel.vector.Lanes.FLOATS;

import jdk.incubator.vector.FloatVector;

/**
 * Runs the recursion along one vector's width of lines. Each direction is a method of its own, with every operation
 * written out, because a vector that crosses a call that is not inlined gets boxed.
 */
final class VectorRecursion {
    private VectorRecursion() {}

    /**
     * Takes the state at {@code state} through {@code length} samples and leaves it at {@code next}. It is used alone,
     * with no outputs, for the sweeps that only carry the state.
     */
    static void advance(
            float[] in,
            int from,
            int stride,
            int length,
            float[] weights,
            float[] states,
            int state,
            int next,
            int width) {
        FloatVector a0 = FloatVector.broadcast(FLOATS, weights[0]);
        FloatVector b0 = FloatVector.broadcast(FLOATS, -weights[1]);
        FloatVector a1 = FloatVector.broadcast(FLOATS, weights[2]);
        FloatVector b1 = FloatVector.broadcast(FLOATS, -weights[3]);
        FloatVector y0 = FloatVector.fromArray(FLOATS, states, state);
        FloatVector d0 = FloatVector.fromArray(FLOATS, states, state + width);
        FloatVector y1 = FloatVector.fromArray(FLOATS, states, state + 2 * width);
        FloatVector d1 = FloatVector.fromArray(FLOATS, states, state + 3 * width);
        for (int i = 0; i < length; i++, from += stride) {
            FloatVector sample = FloatVector.fromArray(FLOATS, in, from).add(BIAS);
            FloatVector pull0 = y0.fma(b0, sample);
            FloatVector pull1 = y1.fma(b1, sample);
            y0 = y0.add(d0);
            y1 = y1.add(d1);
            d0 = d0.fma(a0, pull0);
            d1 = d1.fma(a1, pull1);
        }
        y0.intoArray(states, next);
        d0.intoArray(states, next + width);
        y1.intoArray(states, next + 2 * width);
        d1.intoArray(states, next + 3 * width);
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
        FloatVector b0 = FloatVector.broadcast(FLOATS, -weights[1]);
        FloatVector a1 = FloatVector.broadcast(FLOATS, weights[2]);
        FloatVector b1 = FloatVector.broadcast(FLOATS, -weights[3]);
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

    /** Adds the forward half of up to two outputs, the first of them after {@code skip} samples. */
    static void forward(
            float[] in,
            int from,
            int inStride,
            int length,
            int skip,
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
        FloatVector b0 = FloatVector.broadcast(FLOATS, -weights[1]);
        FloatVector a1 = FloatVector.broadcast(FLOATS, weights[2]);
        FloatVector b1 = FloatVector.broadcast(FLOATS, -weights[3]);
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
        for (int i = 0; i < length; i++, from += inStride) {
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
}
