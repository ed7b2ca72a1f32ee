package dev.fovea.bench.survey;

import static dev.fovea.kernel.DetectKernels.DIMENSIONS;

import dev.fovea.bench.EachBackend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.DetectKernels;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.Resident;
import dev.fovea.kernel.Rows;
import dev.fovea.kernel.SparseMatrix;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One call of each of the filters' and the detector's kernels. The width is a row's pixels, or the lanes. */
@State(Scope.Benchmark)
@Warmup(iterations = 2, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 60, timeUnit = TimeUnit.MILLISECONDS)
public class KernelSuite {
    private static final int ROWS = FilterKernels.BAND;

    @Param({"64", "512", "2048"})
    public int width;

    private final Random random = new Random(1);
    private final float[] weights = {0.39f, -0.11f, 0.23f, -0.27f, 1, 2, 3, 4, 4, 3, 2, 1};
    private final float[] taps = {0.4f, 0.24f, 0.05f, 0.01f};
    private final float[] luma = {0.3f, 0.6f, 0.1f};
    private final SparseMatrix matrix = new SparseMatrix(32, 128, (row, column) -> 1 + row + column);
    private final Resident<int[]> picture =
            new Resident<>(random.ints(256 * 256, 0, Integer.MAX_VALUE).toArray());
    private final Rows from = new Rows();
    private final Rows to = new Rows();
    private FilterKernels filter;
    private DetectKernels detect;
    private float[] in;
    private float[] out;
    private float[] scratch;
    private float[] frames;
    private byte[] bytes;
    private Resident<byte[]> blocks;
    private int[] ints;
    private long[] best;

    @Setup
    public void setUp(EachBackend backend) {
        filter = Backends.kernels(backend.get()).filter();
        detect = Backends.kernels(backend.get()).detect();
        in = new float[128 * width];
        out = new float[160 * width];
        scratch = new float[FilterKernels.scratchAcross(width)];
        frames = new float[6 * width];
        bytes = new byte[64 * width];
        for (int i = 0; i < in.length; i++) {
            in[i] = 255 * random.nextFloat();
            frames[i % frames.length] = i % frames.length < 2 * width ? in[i] : random.nextFloat();
            bytes[i % bytes.length] = (byte) random.nextInt(-20, 20);
        }
        byte[] values = new byte[width * DIMENSIONS];
        IntStream.range(0, values.length)
                .forEach(i -> values[i] = (byte) (DetectKernels.OFFSET + random.nextInt(-20, 20)));
        blocks = new Resident<>(values);
        ints = IntStream.range(0, ROWS * width).toArray();
        best = new long[ROWS];
        from.at(in, 4 * width, width);
        to.at(out, 0, width);
    }

    @Benchmark
    public void mix() {
        filter.mix(bytes, 0, 3 * width, luma, -1, to, width, ROWS);
    }

    @Benchmark
    public void advance() {
        filter.advance(from, width, ROWS, weights, scratch, 0, 4 * width);
    }

    @Benchmark
    public void recurseDown() {
        filter.recurseDown(from, width, ROWS, 1, weights, scratch, 0, 4 * width, 8 * width, to, 0);
    }

    @Benchmark
    public void recurseAcross() {
        filter.recurseAcross(from, width, weights, 0, 1, width, to, scratch);
    }

    @Benchmark
    public void convolve() {
        filter.convolve(from, 1, taps, false, to, width, ROWS);
    }

    @Benchmark
    public void combine() {
        filter.combine(FilterKernels.Combination.HYPOT, 1, 1, from, from, to, width, ROWS);
    }

    @Benchmark
    public int peaks() {
        return detect.peaks(in, width, ROWS + 2, 240, ints);
    }

    @Benchmark
    public void sample() {
        detect.sample(picture, 256, 256, frames, width, 4, 4, out);
    }

    @Benchmark
    public void harmonics() {
        detect.harmonics(in, 5, width, out);
    }

    @Benchmark
    public void multiply() {
        detect.multiply(matrix, in, width, out);
    }

    @Benchmark
    public void nearest() {
        Arrays.fill(best, 0);
        detect.nearest(blocks, 0, width / DetectKernels.BLOCK, bytes, ints, 0, ROWS, 1, best);
    }

    @Benchmark
    public void findEdges() {
        detect.findEdges(in, frames, width, 0.2f, 6, out);
    }

    @Benchmark
    public void normalEquations() {
        detect.normalEquations(in, frames, width, out);
    }

    @Benchmark
    public void compareCells() {
        detect.compareCells(in, in, width, out);
    }
}
