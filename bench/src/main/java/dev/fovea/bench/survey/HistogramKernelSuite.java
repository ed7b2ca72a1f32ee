package dev.fovea.bench.survey;

import dev.fovea.bench.Cost;
import dev.fovea.bench.EachBackend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.HistogramKernels;
import dev.fovea.kernel.HistogramKernels.Bins;
import dev.fovea.kernel.HistogramKernels.Hits;
import dev.fovea.kernel.HistogramKernels.Weights;
import dev.fovea.kernel.Resident;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** One call of each of the histograms' kernels. Hashing's have twice the width of models. */
public class HistogramKernelSuite extends Kernel {
    private static final int HITS = 64;

    private final Bins bins = new Bins(24, 24, -0.5f, false);
    private final int[] tileEnds = {4};
    private final int[] nearEnds = {0};
    private HistogramKernels kernels;
    private Resident<float[]> query;
    private Resident<float[]> model;
    private int[] cells;
    private Weights weights;
    private Hits hits;
    private int[] sums;
    private int[] tiles;
    private int[] bias;
    private int[] scores;

    @Setup
    public void setUp(EachBackend backend) {
        kernels = Backends.kernels(backend.get()).histogram();
        query = new Resident<>(floats(ROWS * width, 1));
        model = new Resident<>(floats(ROWS * width, 1));
        cells = new int[ROWS * width];
        int rowLength = width / 4;
        weights = new Weights(
                rowLength,
                new Resident<>(random.ints((long) HITS * rowLength).toArray()),
                new Resident<>(new int[HistogramKernels.SLACK]));
        int[] rows = IntStream.range(0, HITS).map(row -> row * rowLength).toArray();
        hits = new Hits(rows, new int[] {HITS}, new long[0], new int[1]);
        sums = random.ints(4L * weights.width(), 0, 10_000).toArray();
        tiles = IntStream.range(0, 4).map(tile -> tile * weights.width()).toArray();
        bias = new int[weights.width()];
        scores = new int[weights.width()];
    }

    @Benchmark
    @Cost(operations = ROWS * 6, bytes = ROWS * 12)
    public void quantize() {
        kernels.quantize(query.array(), 0, cells.length, bins, cells, 0);
    }

    @Benchmark
    @Cost(operations = ROWS * 2, bytes = ROWS * 8)
    public float intersection() {
        return kernels.intersection(query, model);
    }

    @Benchmark
    @Cost(operations = ROWS * 5, bytes = ROWS * 8)
    public float chiSquare() {
        return kernels.chiSquare(query, model, 1, 1e-6f);
    }

    @Benchmark
    @Cost(operations = HITS * 5 / 4.0, bytes = HITS + 8)
    public void sumWeights() {
        kernels.sumWeights(weights, hits, 1, sums, 0);
    }

    @Benchmark
    @Cost(operations = 2 * 6, bytes = 2 * 24)
    public void nearBest() {
        kernels.nearBest(sums, tiles, tileEnds, 1, bias, 200, scores, cells, nearEnds);
    }
}
