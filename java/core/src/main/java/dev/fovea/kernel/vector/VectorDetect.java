package dev.fovea.kernel.vector;

import static dev.fovea.kernel.vector.Lanes.COUNT;
import static dev.fovea.kernel.vector.Lanes.FLOATS;
import static dev.fovea.kernel.vector.Lanes.INTS;

import dev.fovea.kernel.DetectKernels;
import dev.fovea.kernel.Resident;
import dev.fovea.kernel.SparseMatrix;
import dev.fovea.kernel.scalar.ScalarDetect;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The default detector's kernels on the Vector API. */
final class VectorDetect extends ScalarDetect {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_128.withShape(Lanes.SHAPE);

    /** Adding this leaves a float below 2²² rounded in its low bits, more quickly than a conversion does. */
    private static final float ROUNDER = 3 << 22;

    @Override
    public int peaks(float[] values, int width, int height, float threshold, int[] found) {
        int count = 0;
        int whole = FLOATS.loopBound(Math.max(0, width - 2));
        for (int y = 1; y < height - 1; y++) {
            int from = y * width + 1;
            count = peaksInVectors(values, width, from, from + whole, threshold, found, count);
            count = peaksInRow(values, width, from + whole, from + width - 2, threshold, found, count);
        }
        return count;
    }

    private static int peaksInVectors(float[] v, int width, int from, int to, float threshold, int[] found, int count) {
        for (int i = from; i < to; i += COUNT) {
            FloatVector value = FloatVector.fromArray(FLOATS, v, i);
            // Comparisons, because the maximum of floats is slow: it must respect NaN.
            long bits = value.compare(VectorOperators.GT, threshold)
                    .and(value.compare(VectorOperators.GE, FloatVector.fromArray(FLOATS, v, i - width - 1)))
                    .and(value.compare(VectorOperators.GE, FloatVector.fromArray(FLOATS, v, i - width)))
                    .and(value.compare(VectorOperators.GE, FloatVector.fromArray(FLOATS, v, i - width + 1)))
                    .and(value.compare(VectorOperators.GE, FloatVector.fromArray(FLOATS, v, i - 1)))
                    .and(value.compare(VectorOperators.GT, FloatVector.fromArray(FLOATS, v, i + 1)))
                    .and(value.compare(VectorOperators.GT, FloatVector.fromArray(FLOATS, v, i + width - 1)))
                    .and(value.compare(VectorOperators.GT, FloatVector.fromArray(FLOATS, v, i + width)))
                    .and(value.compare(VectorOperators.GT, FloatVector.fromArray(FLOATS, v, i + width + 1)))
                    .toLong();
            for (; bits != 0; bits &= bits - 1) {
                found[count++] = i + Long.numberOfTrailingZeros(bits);
            }
        }
        return count;
    }

    @Override
    public void sample(
            Resident<int[]> picture,
            int width,
            int height,
            float[] frames,
            int lanes,
            int columns,
            int rows,
            float[] out) {
        int[] pixels = picture.array();
        int count = columns * rows;
        int[] indices = new int[count * COUNT];
        int[] corners = new int[4 * count * COUNT];
        int plane = count * lanes;
        for (int lane = 0; lane < lanes; lane += COUNT) {
            for (int row = 0; row < rows; row++) {
                locate(width, height, frames, lanes, lane, columns, row, indices, out, plane);
            }
            // Plain loads, as the API's gather checks its indices and is no quicker.
            for (int i = 0; i < indices.length; i++) {
                int at = indices[i];
                corners[i] = pixels[at];
                corners[i + indices.length] = pixels[at + 1];
                corners[i + 2 * indices.length] = pixels[at + width];
                corners[i + 3 * indices.length] = pixels[at + width + 1];
            }
            blend(corners, indices.length, out, lane, lanes, plane);
        }
    }

    /** Writes the index of each sample's first corner, and parks its fractions in the output's first two planes. */
    private static void locate(
            int width,
            int height,
            float[] frames,
            int lanes,
            int lane,
            int columns,
            int row,
            int[] indices,
            float[] out,
            int plane) {
        FloatVector startX = FloatVector.fromArray(FLOATS, frames, 4 * lanes + lane)
                .mul(row)
                .add(FloatVector.fromArray(FLOATS, frames, lane));
        FloatVector startY = FloatVector.fromArray(FLOATS, frames, 5 * lanes + lane)
                .mul(row)
                .add(FloatVector.fromArray(FLOATS, frames, lanes + lane));
        FloatVector stepX = FloatVector.fromArray(FLOATS, frames, 2 * lanes + lane);
        FloatVector stepY = FloatVector.fromArray(FLOATS, frames, 3 * lanes + lane);
        int zero = Float.floatToRawIntBits(ROUNDER);
        for (int column = 0, i = row * columns; column < columns; column++, i++) {
            // Floats that are not negative compare like their bits.
            FloatVector x = stepX.mul(column)
                    .add(startX)
                    .reinterpretAsInts()
                    .max(0)
                    .min(Float.floatToRawIntBits(width - 1))
                    .reinterpretAsFloats();
            FloatVector y = stepY.mul(column)
                    .add(startY)
                    .reinterpretAsInts()
                    .max(0)
                    .min(Float.floatToRawIntBits(height - 1))
                    .reinterpretAsFloats();
            IntVector left = x.sub(0.5f).add(ROUNDER).reinterpretAsInts().min(zero + width - 2);
            IntVector top = y.sub(0.5f).add(ROUNDER).reinterpretAsInts().min(zero + height - 2);
            top.sub(zero).mul(width).add(left.sub(zero)).intoArray(indices, i * COUNT);
            x.sub(left.reinterpretAsFloats().sub(ROUNDER)).intoArray(out, i * lanes + lane);
            y.sub(top.reinterpretAsFloats().sub(ROUNDER)).intoArray(out, plane + i * lanes + lane);
        }
    }

    private static void blend(int[] corners, int size, float[] out, int to, int lanes, int plane) {
        for (int i = 0; i < size; i += COUNT, to += lanes) {
            FloatVector u = FloatVector.fromArray(FLOATS, out, to);
            FloatVector v = FloatVector.fromArray(FLOATS, out, to + plane);
            IntVector a = IntVector.fromArray(INTS, corners, i);
            IntVector b = IntVector.fromArray(INTS, corners, i + size);
            IntVector c = IntVector.fromArray(INTS, corners, i + 2 * size);
            IntVector d = IntVector.fromArray(INTS, corners, i + 3 * size);
            for (int channel = 0; channel < 3; channel++) {
                int mask = channel == 0 ? 2047 << 20 : 1023 << 20 - 10 * channel;
                FloatVector p = (FloatVector) a.and(mask).convertShape(VectorOperators.I2F, FLOATS, 0);
                FloatVector q = (FloatVector) b.and(mask).convertShape(VectorOperators.I2F, FLOATS, 0);
                FloatVector r = (FloatVector) c.and(mask).convertShape(VectorOperators.I2F, FLOATS, 0);
                FloatVector s = (FloatVector) d.and(mask).convertShape(VectorOperators.I2F, FLOATS, 0);
                FloatVector top = q.sub(p).fma(u, p);
                s.sub(r)
                        .fma(u, r)
                        .sub(top)
                        .fma(v, top)
                        .mul(channel == 0 ? 0x1p-23f : channel == 1 ? 0x1p-11f : 0.5f)
                        .sub(channel == 0 ? 0 : 256)
                        .intoArray(out, to + channel * plane);
            }
        }
    }

    @Override
    public void harmonics(float[] raster, int side, int lanes, float[] out) {
        for (int position = 0; position < (side - 1) * (side - 1); position++) {
            harmonicsAt(
                    raster,
                    (position + position / (side - 1)) * lanes,
                    side * lanes,
                    lanes,
                    out,
                    position * HARMONICS * lanes);
        }
    }

    private static void harmonicsAt(float[] raster, int from, int down, int lanes, float[] out, int to) {
        for (int lane = 0; lane < lanes; lane += COUNT, from += COUNT, to += COUNT) {
            FloatVector falling = FloatVector.fromArray(FLOATS, raster, from + down + lanes)
                    .sub(FloatVector.fromArray(FLOATS, raster, from));
            FloatVector rising = FloatVector.fromArray(FLOATS, raster, from + lanes)
                    .sub(FloatVector.fromArray(FLOATS, raster, from + down));
            FloatVector dx = falling.add(rising);
            FloatVector dy = falling.sub(rising);
            FloatVector length = dx.fma(dx, dy.mul(dy).add(TINY)).sqrt();
            FloatVector inverse = FloatVector.broadcast(FLOATS, 1).div(length);
            FloatVector cos = dx.mul(inverse);
            FloatVector sin = dy.mul(inverse);
            FloatVector real = length.mul(0.5f).sqrt();
            FloatVector imaginary = FloatVector.zero(FLOATS);
            real.intoArray(out, to);
            for (int k = 1; k < HARMONICS; k += 2) {
                FloatVector turned = real.mul(cos).sub(imaginary.mul(sin));
                imaginary = real.fma(sin, imaginary.mul(cos));
                real = turned;
                real.intoArray(out, to + k * lanes);
                imaginary.intoArray(out, to + (k + 1) * lanes);
            }
        }
    }

    @Override
    public void multiply(SparseMatrix matrix, float[] in, int lanes, float[] out) {
        int[] ends = matrix.ends().array();
        for (int row = 0, start = 0; row < ends.length; start = ends[row++]) {
            multiplyRow(
                    matrix.columns().array(), matrix.weights().array(), start, ends[row], in, lanes, out, row * lanes);
        }
    }

    /** Four sums at once hide the multiplies' latency. Where fewer vectors are left, the last is repeated. */
    private static void multiplyRow(
            int[] columns, float[] weights, int start, int end, float[] in, int lanes, float[] out, int to) {
        for (int first = 0; first < lanes; first += 4 * COUNT) {
            int second = Math.min(first + COUNT, lanes - COUNT);
            int third = Math.min(first + 2 * COUNT, lanes - COUNT);
            int fourth = Math.min(first + 3 * COUNT, lanes - COUNT);
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            for (int i = start; i < end; i++) {
                int from = columns[i] * lanes;
                FloatVector weight = FloatVector.broadcast(FLOATS, weights[i]);
                a = FloatVector.fromArray(FLOATS, in, from + first).fma(weight, a);
                b = FloatVector.fromArray(FLOATS, in, from + second).fma(weight, b);
                c = FloatVector.fromArray(FLOATS, in, from + third).fma(weight, c);
                d = FloatVector.fromArray(FLOATS, in, from + fourth).fma(weight, d);
            }
            a.intoArray(out, to + first);
            b.intoArray(out, to + second);
            c.intoArray(out, to + third);
            d.intoArray(out, to + fourth);
        }
    }

    @Override
    public void nearest(
            Resident<byte[]> blocks,
            int firstBlock,
            int endBlock,
            byte[] queries,
            int[] which,
            int from,
            int to,
            int keep,
            long[] best) {
        short[] products = new short[2 * SHORTS.length()];
        // Each value is doubled into an int, as a broadcast of those from memory needs no shuffle.
        int[] doubled = new int[2 * DIMENSIONS];
        for (int i = from; i < to; i += 2) {
            int first = which[i];
            int second = which[Math.min(i + 1, to - 1)];
            int firstSum = 0;
            int secondSum = 0;
            for (int d = 0; d < DIMENSIONS; d++) {
                firstSum += queries[first * DIMENSIONS + d];
                secondSum += queries[second * DIMENSIONS + d];
                doubled[d] = (queries[first * DIMENSIONS + d] & 0xffff) * 0x10001;
                doubled[DIMENSIONS + d] = (queries[second * DIMENSIONS + d] & 0xffff) * 0x10001;
            }
            for (int number = firstBlock * BLOCK; number < endBlock * BLOCK; number += SHORTS.length()) {
                long bits = multiplyTwo(
                        blocks.array(),
                        DetectKernels.place(number, 0),
                        doubled,
                        -OFFSET * firstSum,
                        -OFFSET * secondSum,
                        best[first * keep + keep - 1],
                        i + 1 < to ? best[second * keep + keep - 1] : (long) Short.MAX_VALUE << 32,
                        products);
                for (; bits != 0; bits &= bits - 1) {
                    int lane = Long.numberOfTrailingZeros(bits);
                    offer(
                            products[lane],
                            number + lane % SHORTS.length(),
                            best,
                            (lane < SHORTS.length() ? first : second) * keep,
                            keep);
                }
            }
        }
    }

    /** Writes two queries' products with a vector of descriptors, and returns a bit for each that beats its query's last. */
    private static long multiplyTwo(
            byte[] blocks,
            int at,
            int[] doubled,
            int firstStart,
            int secondStart,
            long firstLast,
            long secondLast,
            short[] products) {
        ShortVector first = ShortVector.broadcast(SHORTS, (short) firstStart);
        ShortVector second = ShortVector.broadcast(SHORTS, (short) secondStart);
        for (int d = 0; d < DIMENSIONS; d += 2) {
            ShortVector both =
                    ByteVector.fromArray(Lanes.BYTES, blocks, at + d * BLOCK).reinterpretAsShorts();
            ShortVector even = both.and((short) 0xff);
            ShortVector odd = both.lanewise(VectorOperators.LSHR, 8);
            first = first.add(even.mul(IntVector.broadcast(INTS, doubled[d]).reinterpretAsShorts())
                    .add(odd.mul(IntVector.broadcast(INTS, doubled[d + 1]).reinterpretAsShorts())));
            second = second.add(even.mul(
                            IntVector.broadcast(INTS, doubled[DIMENSIONS + d]).reinterpretAsShorts())
                    .add(odd.mul(IntVector.broadcast(INTS, doubled[DIMENSIONS + d + 1])
                            .reinterpretAsShorts())));
        }
        first.intoArray(products, 0);
        second.intoArray(products, SHORTS.length());
        return first.compare(VectorOperators.GT, (short) (firstLast >> 32)).toLong()
                | second.compare(VectorOperators.GT, (short) (secondLast >> 32)).toLong() << SHORTS.length();
    }

    @Override
    public void findEdges(float[] raster, float[] edges, int lanes, float softness, float faint, float[] out) {
        float[] responses = new float[(PROFILE - 1) * COUNT];
        for (int lane = 0; lane < lanes; lane += COUNT) {
            respond(raster, edges, lanes, lane, responses);
            choose(responses, softness, faint, out, lanes, lane);
        }
    }

    private static void respond(float[] raster, float[] edges, int lanes, int lane, float[] responses) {
        int plane = PROFILE * lanes;
        for (int k = 0, at = lane; k < PROFILE - 1; k++, at += lanes) {
            FloatVector a =
                    FloatVector.fromArray(FLOATS, raster, at + lanes).sub(FloatVector.fromArray(FLOATS, raster, at));
            FloatVector b = FloatVector.fromArray(FLOATS, raster, at + plane + lanes)
                    .sub(FloatVector.fromArray(FLOATS, raster, at + plane));
            FloatVector c = FloatVector.fromArray(FLOATS, raster, at + 2 * plane + lanes)
                    .sub(FloatVector.fromArray(FLOATS, raster, at + 2 * plane));
            FloatVector sum = a.fma(a, b.fma(b, c.mul(c))).sqrt().mul(FloatVector.fromArray(FLOATS, edges, lane));
            sum = a.fma(FloatVector.fromArray(FLOATS, edges, lanes + lane), sum);
            sum = b.fma(FloatVector.fromArray(FLOATS, edges, 2 * lanes + lane), sum);
            c.fma(FloatVector.fromArray(FLOATS, edges, 3 * lanes + lane), sum).intoArray(responses, k * COUNT);
        }
    }

    private static void choose(float[] responses, float softness, float faint, float[] out, int lanes, int lane) {
        FloatVector bestMerit = FloatVector.zero(FLOATS);
        FloatVector response = bestMerit;
        FloatVector distance = bestMerit;
        for (int k = 1; k < PROFILE - 2; k++) {
            FloatVector before = FloatVector.fromArray(FLOATS, responses, (k - 1) * COUNT);
            FloatVector middle = FloatVector.fromArray(FLOATS, responses, k * COUNT);
            FloatVector after = FloatVector.fromArray(FLOATS, responses, (k + 1) * COUNT);
            int steps = k + 1 - PROFILE / 2;
            FloatVector merit = middle.mul(1 / (1 + softness * steps * steps));
            VectorMask<Float> better = middle.compare(VectorOperators.GE, before)
                    .and(middle.compare(VectorOperators.GE, after))
                    .and(merit.compare(VectorOperators.GT, bestMerit));
            FloatVector peak = after.sub(before)
                    .mul(0.5f)
                    .div(middle.add(middle).sub(before).sub(after).add(TINY));
            bestMerit = bestMerit.blend(merit, better);
            response = response.blend(middle, better);
            distance = distance.blend(peak.add(steps), better);
        }
        distance.intoArray(out, lane);
        response.div(response.add(faint)
                        .mul(distance.mul(distance).mul(softness).add(1)))
                .intoArray(out, lanes + lane);
    }

    @Override
    protected float weightedProduct(float[] a, int fromA, float[] b, int fromB, float[] targets, int lanes) {
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int lane = 0; lane < lanes; lane += COUNT) {
            sum = FloatVector.fromArray(FLOATS, a, fromA + lane)
                    .mul(FloatVector.fromArray(FLOATS, b, fromB + lane))
                    .fma(FloatVector.fromArray(FLOATS, targets, lanes + lane), sum);
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public void compareCells(float[] raster, float[] template, int lanes, float[] out) {
        for (int lane = 0; lane < lanes; lane += COUNT) {
            compareGradients(raster, template, lanes, lane, out);
            for (int channel = 0; channel < 3; channel++) {
                sumChannel(
                        raster,
                        channel * CELL_SIDE * CELL_SIDE * lanes,
                        template,
                        lanes,
                        lane,
                        out,
                        (2 + channel) * lanes);
            }
        }
    }

    private static void compareGradients(float[] raster, float[] template, int lanes, int lane, float[] out) {
        int down = CELL_SIDE * lanes;
        FloatVector product = FloatVector.zero(FLOATS);
        FloatVector energy = product;
        for (int position = 0; position < CELL_GRADIENTS; position++) {
            int from = (position + position / (CELL_SIDE - 1)) * lanes + lane;
            int at = 3 * position * lanes + lane;
            FloatVector falling = FloatVector.fromArray(FLOATS, raster, from + down + lanes)
                    .sub(FloatVector.fromArray(FLOATS, raster, from));
            FloatVector rising = FloatVector.fromArray(FLOATS, raster, from + lanes)
                    .sub(FloatVector.fromArray(FLOATS, raster, from + down));
            FloatVector dx = falling.add(rising);
            FloatVector dy = falling.sub(rising);
            product = dx.fma(
                    FloatVector.fromArray(FLOATS, template, at + lanes),
                    dy.fma(FloatVector.fromArray(FLOATS, template, at + 2 * lanes), product));
            energy = dx.fma(dx, dy.mul(dy)).fma(FloatVector.fromArray(FLOATS, template, at), energy);
        }
        product.mul(0.5f).intoArray(out, lane);
        energy.mul(0.25f).intoArray(out, lanes + lane);
    }

    private static void sumChannel(
            float[] raster, int plane, float[] template, int lanes, int lane, float[] out, int to) {
        int down = CELL_SIDE * lanes;
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int position = 0; position < CELL_GRADIENTS; position++) {
            int from = plane + (position + position / (CELL_SIDE - 1)) * lanes + lane;
            sum = FloatVector.fromArray(FLOATS, raster, from)
                    .add(FloatVector.fromArray(FLOATS, raster, from + lanes))
                    .add(FloatVector.fromArray(FLOATS, raster, from + down))
                    .add(FloatVector.fromArray(FLOATS, raster, from + down + lanes))
                    .fma(FloatVector.fromArray(FLOATS, template, 3 * position * lanes + lane), sum);
        }
        sum.mul(0.25f).intoArray(out, to + lane);
    }
}
