package dev.fovea.bench.survey;

import dev.fovea.bench.Cost;
import dev.fovea.bench.EachBackend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.PoseKernels;
import dev.fovea.kernel.Resident;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** One call of each of the wavelet model's kernels. Screening has four times the width of positions. */
public class PoseKernelSuite extends Kernel {
    private static final int TEMPLATES = 8;
    private static final int TERMS = 32;

    private final int[] offsets = random.ints(TEMPLATES * TERMS, 0, 4096).toArray();
    private final int[] blend = {0, 1};
    private final float[] weights = {0.75f, 0.25f};
    private final float[] results = new float[PoseKernels.SUMS];
    private PoseKernels kernels;
    private float[] grey;
    private int[] words;
    private byte[] maps;
    private byte[] best;
    private byte[] which;
    private Resident<float[]> views;
    private float[] scratch;

    @Setup
    public void setUp(EachBackend backend) {
        kernels = Backends.kernels(backend.get()).pose();
        grey = floats((ROWS + 3) * (width + 3), 255);
        words = random.ints((long) ROWS * width, 0, PoseKernels.MAX_FEATURE).toArray();
        maps = bytes(4 * width + 4096, 0, 6);
        best = new byte[4 * width];
        which = new byte[4 * width];
        views = new Resident<>(floats(2 * PoseKernels.PLANES * width, 2));
        scratch = new float[(PoseKernels.PLANES + 2) * width];
    }

    @Benchmark
    @Cost(operations = ROWS * 36, bytes = ROWS * 8)
    public void haar() {
        kernels.haar(grey, 0, width + 3, 2, width, ROWS, 1, 2, words, 0, width);
    }

    @Benchmark
    @Cost(operations = TEMPLATES * (TERMS + 3), bytes = 4 * 3)
    public void screen() {
        kernels.screen(maps, 4 * width, offsets, 0, TEMPLATES, TERMS, best, which);
    }

    @Benchmark
    @Cost(operations = 18 + 3 * 7 + 16, bytes = 4 * 14)
    public void score() {
        kernels.score(words, grey, width, views, width, blend, weights, 2, true, scratch, results);
    }
}
