package dev.fovea.kernel.vector;

import static dev.fovea.kernel.vector.Lanes.COUNT;
import static dev.fovea.kernel.vector.Lanes.FLOATS;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/**
 * Transposes squares of one vector's width, by exchanging each bit of the row number with that bit of the lane
 * number. It takes two bits at a time: all four in one method would be too large to compile without boxing, and four
 * rows at a time are few enough for the processor to fetch ahead.
 * One-source shuffles and blends are used because they are quick on JDK 21 too.
 */
final class Transposer {
    private static final int SQUARE = COUNT * COUNT;

    /** The columns that go through both steps together, while they are in the first-level cache. */
    private static final int STRETCH = 256;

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

    /** Writes each column of a vector's width of rows as a vector. */
    static void toColumns(float[] rows, int from, int stride, int width, float[] columns) {
        int whole = FLOATS.loopBound(width);
        for (int x = 0; x < whole; x += STRETCH) {
            int squares = Math.min(STRETCH, whole - x) / COUNT;
            squaresToColumns(rows, from + x, stride, columns, x * COUNT, squares);
        }
        if (whole < width) {
            squaresToColumns(rows, from + width - COUNT, stride, columns, (width - COUNT) * COUNT, 1);
        }
    }

    private static void squaresToColumns(float[] rows, int from, int stride, float[] columns, int to, int squares) {
        for (int row = 0; row < COUNT; row += 4) {
            low(rows, from + row * stride, stride, COUNT, columns, to + row * COUNT, COUNT, SQUARE, squares);
        }
        high(columns, to, squares);
    }

    /** Does the reverse. It spoils the columns, and the room of one square after them. */
    static void toRows(float[] columns, int from, int width, float[] rows, int to, int stride) {
        int whole = FLOATS.loopBound(width);
        if (whole < width) {
            // The last square overlaps the one before, so it is done in a copy.
            int copy = from + width * COUNT;
            System.arraycopy(columns, copy - SQUARE, columns, copy, SQUARE);
            squaresToRows(columns, copy, rows, to + width - COUNT, stride, 1);
        }
        for (int x = 0; x < whole; x += STRETCH) {
            squaresToRows(columns, from + x * COUNT, rows, to + x, stride, Math.min(STRETCH, whole - x) / COUNT);
        }
    }

    private static void squaresToRows(float[] columns, int from, float[] rows, int to, int stride, int squares) {
        high(columns, from, squares);
        for (int row = 0; row < COUNT; row += 4) {
            low(columns, from + row * COUNT, COUNT, SQUARE, rows, to + row * stride, stride, COUNT, squares);
        }
    }

    /** Exchanges the two low bits, in four rows of each of some squares. */
    private static void low(
            float[] in,
            int from,
            int inStride,
            int inStep,
            float[] out,
            int to,
            int outStride,
            int outStep,
            int squares) {
        for (int square = 0; square < squares; square++, from += inStep, to += outStep) {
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

    /** Exchanges the remaining bits in place. With four lanes there are none. */
    private static void high(float[] columns, int start, int squares) {
        for (int i = 0; i < 4 * squares && COUNT >= 8; i++) {
            int at = start + (i >> 2) * SQUARE + (i & 3) * COUNT;
            FloatVector a = FloatVector.fromArray(FLOATS, columns, at);
            FloatVector b = FloatVector.fromArray(FLOATS, columns, at + 4 * COUNT);
            FloatVector ab = b.blend(a, HAS_4).rearrange(FLIP_4);
            a = a.blend(ab, HAS_4);
            b = ab.blend(b, HAS_4);
            if (COUNT == 16) {
                FloatVector c = FloatVector.fromArray(FLOATS, columns, at + 8 * COUNT);
                FloatVector d = FloatVector.fromArray(FLOATS, columns, at + 12 * COUNT);
                FloatVector cd = d.blend(c, HAS_4).rearrange(FLIP_4);
                c = c.blend(cd, HAS_4);
                d = cd.blend(d, HAS_4);
                FloatVector ac = c.blend(a, HAS_8).rearrange(FLIP_8);
                FloatVector bd = d.blend(b, HAS_8).rearrange(FLIP_8);
                ac.blend(c, HAS_8).intoArray(columns, at + 8 * COUNT);
                bd.blend(d, HAS_8).intoArray(columns, at + 12 * COUNT);
                a = a.blend(ac, HAS_8);
                b = b.blend(bd, HAS_8);
            }
            a.intoArray(columns, at);
            b.intoArray(columns, at + 4 * COUNT);
        }
    }
}
