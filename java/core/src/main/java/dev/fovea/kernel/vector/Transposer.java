package dev.fovea.kernel.vector;

import static dev.fovea.kernel.vector.Lanes.COUNT;
import static dev.fovea.kernel.vector.Lanes.FLOATS;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/**
 * Transposes a square of one vector's width, by exchanging each bit of the row number with that bit of the lane
 * number. It takes two bits at a time, through a small tile: all four in one method would be too large to compile
 * without boxing. One-source shuffles and blends are used because they are quick on JDK 21 too.
 */
final class Transposer {
    private static final VectorShuffle<Float> FLIP_1 = flip(1);
    private static final VectorShuffle<Float> FLIP_2 = flip(2);
    private static final VectorShuffle<Float> FLIP_4 = flip(4);
    private static final VectorShuffle<Float> FLIP_8 = flip(8);
    private static final VectorMask<Float> HAS_1 = has(1);
    private static final VectorMask<Float> HAS_2 = has(2);
    private static final VectorMask<Float> HAS_4 = has(4);
    private static final VectorMask<Float> HAS_8 = has(8);

    private Transposer() {}

    private static VectorShuffle<Float> flip(int bit) {
        return VectorShuffle.fromOp(FLOATS, lane -> (lane ^ bit) % COUNT);
    }

    private static VectorMask<Float> has(int bit) {
        return VectorMask.fromLong(
                FLOATS,
                IntStream.range(0, COUNT)
                        .filter(lane -> (lane & bit) != 0)
                        .map(lane -> 1 << lane)
                        .sum());
    }

    /** Exchanges the two low bits. */
    static void low(float[] in, int from, int inStride, float[] out, int to, int outStride) {
        for (int row = 0; row < COUNT; row += 4, from += 4 * inStride, to += 4 * outStride) {
            FloatVector a = FloatVector.fromArray(FLOATS, in, from);
            FloatVector b = FloatVector.fromArray(FLOATS, in, from + inStride);
            FloatVector c = FloatVector.fromArray(FLOATS, in, from + 2 * inStride);
            FloatVector d = FloatVector.fromArray(FLOATS, in, from + 3 * inStride);
            FloatVector ab = b.blend(a, HAS_1).rearrange(FLIP_1);
            FloatVector cd = d.blend(c, HAS_1).rearrange(FLIP_1);
            a = a.blend(ab, HAS_1);
            b = ab.blend(b, HAS_1);
            c = c.blend(cd, HAS_1);
            d = cd.blend(d, HAS_1);
            FloatVector ac = c.blend(a, HAS_2).rearrange(FLIP_2);
            FloatVector bd = d.blend(b, HAS_2).rearrange(FLIP_2);
            a.blend(ac, HAS_2).intoArray(out, to);
            b.blend(bd, HAS_2).intoArray(out, to + outStride);
            ac.blend(c, HAS_2).intoArray(out, to + 2 * outStride);
            bd.blend(d, HAS_2).intoArray(out, to + 3 * outStride);
        }
    }

    /** Exchanges the remaining bits, of which there are none with four lanes. */
    static void high(float[] in, int from, int inStride, float[] out, int to, int outStride) {
        for (int row = 0; row < 4; row++, from += inStride, to += outStride) {
            FloatVector a = FloatVector.fromArray(FLOATS, in, from);
            if (COUNT >= 8) {
                FloatVector b = FloatVector.fromArray(FLOATS, in, from + 4 * inStride);
                FloatVector ab = b.blend(a, HAS_4).rearrange(FLIP_4);
                a = a.blend(ab, HAS_4);
                b = ab.blend(b, HAS_4);
                if (COUNT == 16) {
                    FloatVector c = FloatVector.fromArray(FLOATS, in, from + 8 * inStride);
                    FloatVector d = FloatVector.fromArray(FLOATS, in, from + 12 * inStride);
                    FloatVector cd = d.blend(c, HAS_4).rearrange(FLIP_4);
                    c = c.blend(cd, HAS_4);
                    d = cd.blend(d, HAS_4);
                    FloatVector ac = c.blend(a, HAS_8).rearrange(FLIP_8);
                    FloatVector bd = d.blend(b, HAS_8).rearrange(FLIP_8);
                    ac.blend(c, HAS_8).intoArray(out, to + 8 * outStride);
                    bd.blend(d, HAS_8).intoArray(out, to + 12 * outStride);
                    a = a.blend(ac, HAS_8);
                    b = b.blend(bd, HAS_8);
                }
                b.intoArray(out, to + 4 * outStride);
            }
            a.intoArray(out, to);
        }
    }
}
