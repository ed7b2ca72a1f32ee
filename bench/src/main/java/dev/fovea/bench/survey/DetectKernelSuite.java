package dev.fovea.bench.survey;

import dev.fovea.bench.Cost;
import dev.fovea.bench.EachBackend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.DetectKernels;
import dev.fovea.kernel.Resident;
import dev.fovea.kernel.SparseMatrix;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** One call of each of the detector's kernels. */
public class DetectKernelSuite extends Kernel {
    private final SparseMatrix matrix = new SparseMatrix(32, 128, (row, column) -> 1 + row + column);
    private final Resident<int[]> picture =
            new Resident<>(random.ints(256 * 256, 0, Integer.MAX_VALUE).toArray());
    private final long[] best = new long[ROWS];
    private DetectKernels kernels;
    private byte[] queries;
    private float[] in;
    private float[] out;
    private float[] frames;
    private Resident<byte[]> blocks;
    private int[] ints;

    @Setup
    public void setUp(EachBackend backend) {
        kernels = Backends.kernels(backend.get()).detect();
        queries = bytes(ROWS * DetectKernels.DIMENSIONS, -20, 20);
        in = floats(128 * width, 255);
        out = new float[160 * width];
        frames = floats(6 * width, 1);
        System.arraycopy(in, 0, frames, 0, 2 * width);
        blocks = new Resident<>(
                bytes(width * DetectKernels.DIMENSIONS, DetectKernels.OFFSET - 20, DetectKernels.OFFSET + 20));
        ints = IntStream.range(0, ROWS * width).toArray();
    }

    @Benchmark
    @Cost(operations = ROWS * 9, bytes = ROWS * 4 + 8)
    public int peaks() {
        return kernels.peaks(in, width, ROWS + 2, 240, ints);
    }

    @Benchmark
    @Cost(operations = 16 * 40, bytes = 16 * 28)
    public void sample() {
        kernels.sample(picture, 256, 256, frames, width, 4, 4, out);
    }

    @Benchmark
    @Cost(operations = 16 * 24, bytes = 4 * (25 + 16 * 9))
    public void harmonics() {
        kernels.harmonics(in, 5, width, out);
    }

    @Benchmark
    @Cost(operations = 32 * 128, bytes = 4 * (32 + 128))
    public void multiply() {
        kernels.multiply(matrix, in, width, out);
    }

    @Benchmark
    @Cost(operations = ROWS * 8, bytes = 32)
    public void nearest() {
        Arrays.fill(best, 0);
        kernels.nearest(blocks, 0, width / DetectKernels.BLOCK, queries, ints, 0, ROWS, 1, best);
    }

    @Benchmark
    @Cost(operations = 7 * 8 + 5 * 10, bytes = 4 * 30)
    public void findEdges() {
        kernels.findEdges(in, frames, width, 0.2f, 6, out);
    }

    @Benchmark
    @Cost(operations = 8 + 44, bytes = 4 * 10)
    public void normalEquations() {
        kernels.normalEquations(in, frames, width, out);
    }

    @Benchmark
    @Cost(operations = 16 * 8, bytes = 4 * 128)
    public void compareCells() {
        kernels.compareCells(in, in, width, out);
    }
}
