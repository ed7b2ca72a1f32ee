package dev.fovea.bench.survey;

import dev.fovea.bench.Cost;
import dev.fovea.bench.EachBackend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.Rows;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** One call of each of the filters' kernels, on a band of rows. */
public class FilterKernelSuite extends Kernel {
    private final float[] weights = {0.39f, -0.11f, 0.23f, -0.27f, 1, 2, 3, 4, 4, 3, 2, 1};
    private final float[] taps = {0.4f, 0.24f, 0.05f, 0.01f};
    private final float[] luma = {0.3f, 0.6f, 0.1f};
    private final Rows from = new Rows();
    private final Rows to = new Rows();
    private FilterKernels kernels;
    private float[] scratch;
    private byte[] pixels;

    @Setup
    public void setUp(EachBackend backend) {
        kernels = Backends.kernels(backend.get()).filter();
        scratch = new float[FilterKernels.scratchAcross(width)];
        pixels = bytes(4 * ROWS * width, 0, 256);
        // As in a band, the rows do not compete for one set of the cache.
        int stride = width + 16;
        from.at(floats((ROWS + 1) * stride, 255), 12, stride);
        to.at(new float[(ROWS + 1) * stride], 12, stride);
    }

    @Benchmark
    @Cost(operations = ROWS * 9, bytes = ROWS * 7)
    public void mix() {
        kernels.mix(pixels, 0, 3 * width, luma, -1, to, width, ROWS);
    }

    @Benchmark
    @Cost(operations = ROWS * 4, bytes = ROWS * 4 + 32)
    public void advance() {
        kernels.advance(from, width, ROWS, weights, scratch, 0, 4 * width);
    }

    @Benchmark
    @Cost(operations = ROWS * 16, bytes = ROWS * 8 + 48)
    public void recurseDown() {
        kernels.recurseDown(from, width, ROWS, 1, weights, scratch, 0, 4 * width, 8 * width, to, 0);
    }

    @Benchmark
    @Cost(operations = ROWS * 16, bytes = ROWS * 8)
    public void recurseAcross() {
        kernels.recurseAcross(from, width, weights, 0, 1, width, to, scratch);
    }

    @Benchmark
    @Cost(operations = ROWS * 4, bytes = ROWS * 8)
    public void convolve() {
        kernels.convolve(from, 1, taps, false, to, width, ROWS);
    }

    @Benchmark
    @Cost(operations = ROWS * 5, bytes = ROWS * 8)
    public void combine() {
        kernels.combine(FilterKernels.Combination.HYPOT, 1, 1, from, from, to, width, ROWS);
    }
}
