package dev.fovea.kernel.vector;

import static dev.fovea.kernel.vector.Lanes.BYTES;
import static dev.fovea.kernel.vector.Lanes.COUNT;
import static dev.fovea.kernel.vector.Lanes.FLOATS;
import static dev.fovea.kernel.vector.Lanes.INTS;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;

import dev.fovea.kernel.scalar.ScalarPose;
import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * The wavelet model's kernels on the Vector API. No vector is passed to a method of ours, because one that C2 declines
 * to inline would box it.
 */
final class VectorPose extends ScalarPose {
    @Override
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
        if (columns < COUNT) {
            super.haarRow(grey, from, stride, half, columns, meanFloor, detailFloor, out, to);
            return;
        }
        for (int next = 0; next < columns; next += COUNT) {
            int x = Math.min(next, columns - COUNT);
            haarVector(grey, from + x, stride, half, meanFloor, detailFloor, out, to + x);
        }
    }

    private static void haarVector(
            float[] grey, int at, int stride, int half, float meanFloor, float detailFloor, int[] out, int to) {
        int low = at + half * stride;
        FloatVector a = FloatVector.fromArray(FLOATS, grey, at);
        FloatVector b = FloatVector.fromArray(FLOATS, grey, at + half);
        FloatVector c = FloatVector.fromArray(FLOATS, grey, low);
        FloatVector d = FloatVector.fromArray(FLOATS, grey, low + half);
        float scale = 0.25f;
        if (half == 2) {
            a = a.add(FloatVector.fromArray(FLOATS, grey, at + 1))
                    .add(FloatVector.fromArray(FLOATS, grey, at + stride)
                            .add(FloatVector.fromArray(FLOATS, grey, at + stride + 1)));
            b = b.add(FloatVector.fromArray(FLOATS, grey, at + 3))
                    .add(FloatVector.fromArray(FLOATS, grey, at + stride + 2)
                            .add(FloatVector.fromArray(FLOATS, grey, at + stride + 3)));
            c = c.add(FloatVector.fromArray(FLOATS, grey, low + 1))
                    .add(FloatVector.fromArray(FLOATS, grey, low + stride)
                            .add(FloatVector.fromArray(FLOATS, grey, low + stride + 1)));
            d = d.add(FloatVector.fromArray(FLOATS, grey, low + 3))
                    .add(FloatVector.fromArray(FLOATS, grey, low + stride + 2)
                            .add(FloatVector.fromArray(FLOATS, grey, low + stride + 3)));
            scale = 0.0625f;
        }
        FloatVector top = a.add(b);
        FloatVector bottom = c.add(d);
        FloatVector topSlope = a.sub(b);
        FloatVector bottomSlope = c.sub(d);
        IntVector mean = top.add(bottom)
                .abs()
                .mul(scale)
                .add(meanFloor)
                .reinterpretAsInts()
                .lanewise(LSHR, 13)
                .sub(127 << 10);
        IntVector detail = top.sub(bottom)
                .abs()
                .add(topSlope.add(bottomSlope).abs())
                .add(topSlope.sub(bottomSlope).abs())
                .mul(scale)
                .add(detailFloor)
                .reinterpretAsInts()
                .lanewise(LSHR, 13)
                .sub(127 << 10);
        IntVector m = mean.and(1023);
        IntVector n = detail.and(1023);
        mean = mean.add(m.sub(1024).mul(m).mul(-355).lanewise(ASHR, 20)).min(MAX_FEATURE);
        detail = detail.add(n.sub(1024).mul(n).mul(-355).lanewise(ASHR, 20)).min(MAX_FEATURE);
        mean.or(detail.lanewise(LSHL, 16)).intoArray(out, to);
    }

    @Override
    public void screen(
            byte[] maps, int positions, int[] offsets, int from, int templates, int terms, byte[] best, byte[] which) {
        int run = 4 * BYTES.length();
        if (positions < run) {
            super.screen(maps, positions, offsets, from, templates, terms, best, which);
            return;
        }
        Arrays.fill(best, 0, positions, Byte.MIN_VALUE);
        Arrays.fill(which, 0, positions, (byte) 0);
        for (int next = 0; next < positions; next += run) {
            // The last run overlaps the one before it, where it finds nothing better.
            int at = Math.min(next, positions - run);
            for (int template = 0; template < templates; template++) {
                screenRun(maps, at, offsets, from + template * terms, terms, (byte) template, best, which);
            }
        }
    }

    private static void screenRun(
            byte[] maps, int at, int[] offsets, int from, int terms, byte template, byte[] best, byte[] which) {
        int lanes = BYTES.length();
        ByteVector a = ByteVector.broadcast(BYTES, Byte.MIN_VALUE);
        ByteVector b = a;
        ByteVector c = a;
        ByteVector d = a;
        for (int term = from; term < from + terms; term++) {
            int source = at + offsets[term];
            a = a.add(ByteVector.fromArray(BYTES, maps, source));
            b = b.add(ByteVector.fromArray(BYTES, maps, source + lanes));
            c = c.add(ByteVector.fromArray(BYTES, maps, source + 2 * lanes));
            d = d.add(ByteVector.fromArray(BYTES, maps, source + 3 * lanes));
        }
        ByteVector number = ByteVector.broadcast(BYTES, template);
        ByteVector old = ByteVector.fromArray(BYTES, best, at);
        ByteVector.fromArray(BYTES, which, at).blend(number, a.compare(GT, old)).intoArray(which, at);
        old.max(a).intoArray(best, at);
        old = ByteVector.fromArray(BYTES, best, at + lanes);
        ByteVector.fromArray(BYTES, which, at + lanes)
                .blend(number, b.compare(GT, old))
                .intoArray(which, at + lanes);
        old.max(b).intoArray(best, at + lanes);
        old = ByteVector.fromArray(BYTES, best, at + 2 * lanes);
        ByteVector.fromArray(BYTES, which, at + 2 * lanes)
                .blend(number, c.compare(GT, old))
                .intoArray(which, at + 2 * lanes);
        old.max(c).intoArray(best, at + 2 * lanes);
        old = ByteVector.fromArray(BYTES, best, at + 3 * lanes);
        ByteVector.fromArray(BYTES, which, at + 3 * lanes)
                .blend(number, d.compare(GT, old))
                .intoArray(which, at + 3 * lanes);
        old.max(d).intoArray(best, at + 3 * lanes);
    }

    @Override
    protected void blend(float[] views, int stride, int cells, int[] blend, float[] weights, int terms, float[] out) {
        if (terms != 2) {
            super.blend(views, stride, cells, blend, weights, terms, out);
            return;
        }
        int first = blend[0] * PLANES * stride;
        int second = blend[1] * PLANES * stride;
        for (int i = 0; i < cells; i += COUNT) {
            FloatVector region = FloatVector.fromArray(FLOATS, views, first + i)
                    .mul(weights[0])
                    .add(FloatVector.fromArray(FLOATS, views, second + i).mul(weights[1]));
            region.intoArray(out, i);
            FloatVector scale = FloatVector.broadcast(FLOATS, 1).div(region.blend(1, region.compare(LT, 0.5f)));
            for (int at = stride + i; at < PLANES * stride; at += stride) {
                FloatVector.fromArray(FLOATS, views, first + at)
                        .mul(weights[0])
                        .add(FloatVector.fromArray(FLOATS, views, second + at).mul(weights[1]))
                        .mul(scale)
                        .intoArray(out, at);
            }
        }
    }

    @Override
    protected float residuals(int[] words, int cells, float[] planes, int base, int stride, float[] scratch) {
        int region = 0;
        FloatVector zero = FloatVector.zero(FLOATS);
        for (int i = 0; i < cells; i += COUNT) {
            IntVector word = IntVector.fromArray(INTS, words, i);
            VectorMask<Float> inside =
                    FloatVector.fromArray(FLOATS, planes, base + i).compare(GE, 0.5f);
            region += inside.trueCount();
            ((FloatVector) word.and(0xffff).convert(I2F, 0))
                    .mul(UNIT)
                    .sub(FloatVector.fromArray(FLOATS, planes, base + MEAN * stride + i))
                    .intoArray(scratch, RESIDUAL * stride + i);
            zero.blend(FloatVector.fromArray(FLOATS, planes, base + MEAN_WEIGHT * stride + i), inside)
                    .blend(zero, ((FloatVector) word.convert(I2F, 0)).compare(LT, zero))
                    .intoArray(scratch, SAY * stride + i);
        }
        return region;
    }

    @Override
    protected float lightStep(float[] scratch, int stride, int cells, float light, float window) {
        FloatVector zero = FloatVector.zero(FLOATS);
        FloatVector sum = zero;
        FloatVector total = zero;
        for (int i = 0; i < cells; i += COUNT) {
            FloatVector residual = FloatVector.fromArray(FLOATS, scratch, RESIDUAL * stride + i)
                    .sub(light);
            FloatVector taper = residual.mul(residual).mul(window).sub(1);
            taper = zero.blend(taper, taper.compare(LT, zero));
            FloatVector weight = taper.mul(taper).mul(FloatVector.fromArray(FLOATS, scratch, SAY * stride + i));
            sum = sum.add(weight.mul(residual));
            total = total.add(weight);
        }
        return sum.reduceLanes(ADD) / (total.reduceLanes(ADD) + 0.001f);
    }

    @Override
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
        FloatVector zero = FloatVector.zero(FLOATS);
        FloatVector evidence = zero;
        int won = 0;
        for (int i = 0; i < cells; i += COUNT) {
            IntVector word = IntVector.fromArray(INTS, words, i);
            FloatVector weight = FloatVector.fromArray(FLOATS, scratch, SAY * stride + i);
            FloatVector mean = FloatVector.fromArray(FLOATS, planes, base + MEAN * stride + i)
                    .add(light);
            FloatVector u = ((FloatVector) word.and(0xffff).convert(I2F, 0))
                    .mul(UNIT)
                    .sub(mean.blend(WHITE, mean.compare(GT, WHITE)))
                    .mul(weight);
            FloatVector v = ((FloatVector) word.lanewise(ASHR, 16).convert(I2F, 0))
                    .mul(UNIT)
                    .sub(FloatVector.fromArray(FLOATS, planes, base + DETAIL * stride + i))
                    .sub(light)
                    .mul(FloatVector.fromArray(FLOATS, planes, base + DETAIL_WEIGHT * stride + i));
            FloatVector gain = FloatVector.fromArray(FLOATS, planes, base + PEAK * stride + i)
                    .sub(u.mul(u))
                    .sub(v.mul(v))
                    .sub(FloatVector.fromArray(FLOATS, background, i));
            VectorMask<Float> wins = gain.compare(GT, zero).and(weight.compare(GT, zero));
            gain = zero.blend(gain, wins);
            gain.intoArray(scratch, RESIDUAL * stride + i);
            evidence = evidence.add(gain);
            won += wins.trueCount();
        }
        results[0] = evidence.reduceLanes(ADD);
        results[1] = won;
    }
}
