package dev.fovea.tests.histogram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.Backend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.HistogramKernels;
import dev.fovea.kernel.HistogramKernels.Bins;
import dev.fovea.kernel.HistogramKernels.Hits;
import dev.fovea.kernel.HistogramKernels.Weights;
import dev.fovea.kernel.Resident;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each back end's histogram kernels against their contracts, at awkward sizes. */
@Tag("parity")
class HistogramParityTest {
    private final Random random = new Random(1);

    static List<Backend> backends() {
        assertThat(Backend.VECTOR.isAvailable()).as(Backend.VECTOR.status()).isTrue();
        return Arrays.stream(Backend.values()).filter(Backend::isAvailable).toList();
    }

    private static HistogramKernels kernels(Backend backend) {
        return Backends.kernels(backend).histogram();
    }

    private int[] ends(int lists, int longest) {
        int[] ends = random.ints(lists, -longest / 2, longest + 1)
                .map(length -> Math.max(0, length))
                .toArray();
        Arrays.parallelPrefix(ends, Integer::sum);
        return ends;
    }

    private static IntStream list(int[] ends, int list) {
        return IntStream.range(list == 0 ? 0 : ends[list - 1], ends[list]);
    }

    @ParameterizedTest
    @MethodSource("backends")
    void quantizesExactlyAlikeEvenOnTheEdgesOfBins(Backend backend) {
        for (int count : new int[] {0, 1, 3, 15, 16, 17, 63, 4097, 9001}) {
            Bins bins = new Bins(24, 0.1558f, 11.77f, count % 2 == 0);
            float[] values = new float[count + 3];
            for (int i = 0; i < values.length; i++) {
                float edge = (random.nextInt(-3, 27) + 0.5f - bins.shift()) / bins.scale();
                values[i] = i % 50 == 7 ? edge * 1e30f : bins.companded() ? edge * Math.abs(edge) : edge;
            }
            int[] before = random.ints(count + 4, 0, 1000).toArray();
            int[] cells = before.clone();
            kernels(backend).quantize(values, 3, count, bins, cells, 2);
            for (int i = 0; i < count; i++) {
                float x = values[3 + i];
                float y = bins.companded() ? Math.signum(x) * (float) Math.sqrt(Math.abs(x)) : x;
                before[2 + i] =
                        24 * before[2 + i] + (int) Math.clamp(Math.rint(y * bins.scale() + bins.shift()), 0, 23);
            }
            assertThat(cells).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @MethodSource("backends")
    void comparesDenseArrays(Backend backend) {
        for (int count : new int[] {1, 7, 31, 64, 65, 4097, 100_003}) {
            float[] q = new float[count];
            float[] v = new float[count];
            double least = 0;
            double chi = 0;
            for (int i = 0; i < count; i++) {
                q[i] = Math.max(0, random.nextFloat(-1, 1));
                v[i] = Math.max(0, random.nextFloat(-1, 1));
                least += Math.min(q[i], v[i]);
                chi += q[i] == v[i] ? 0 : Math.pow(q[i] - v[i], 2) / (q[i] + v[i]);
            }
            Resident<float[]> query = new Resident<>(q);
            Resident<float[]> model = new Resident<>(v);
            assertThat((double) kernels(backend).intersection(query, model)).isCloseTo(least, within(1e-5 * least));
            assertThat((double) kernels(backend).chiSquare(query, model, 1, HistogramKernels.TINY))
                    .isCloseTo(chi, within(1e-5 * chi));
        }
    }

    private Weights weights(int rowLength) {
        int[] rows = random.ints(3L * rowLength).toArray();
        // The heaviest row, which is the first to overflow a narrow sum.
        Arrays.fill(rows, 0, rowLength, -1);
        int[] postings = IntStream.range(0, 8 * rowLength)
                .map(model -> model << 8 | random.nextInt(241))
                .toArray();
        return new Weights(
                rowLength,
                new Resident<>(rows),
                new Resident<>(Arrays.copyOf(postings, postings.length + HistogramKernels.SLACK)));
    }

    @ParameterizedTest
    @MethodSource("backends")
    void sumsWeights(Backend backend) {
        for (int most : new int[] {1, 5, 17, 70, 9000}) {
            Weights weights = weights(16 * (1 + most % 3));
            int length = weights.rowLength();
            int width = weights.width();
            int[] rowEnds = ends(4, most);
            int[] runEnds = ends(4, Math.min(most, 1500));
            int[] rows = random.ints(rowEnds[3], -20, 3)
                    .map(row -> Math.max(0, row) * length)
                    .toArray();
            long[] runs = random.ints(runEnds[3], 0, width)
                    .mapToLong(start -> (long) start << 32 | (most > 100 ? 1 : random.nextInt(width - start) + 1))
                    .toArray();
            int[] expected = new int[5 + 4 * width];
            int[] sums = expected.clone();
            Arrays.fill(sums, 5, sums.length, 99);
            for (int tile = 0; tile < 4; tile++) {
                int at = 5 + tile * width;
                list(rowEnds, tile).forEach(i -> {
                    for (int m = 0; m < width; m++) {
                        expected[at + m] +=
                                16 * ((weights.rows().array()[rows[i] + m % length] >> (4 * (m / length))) & 15);
                    }
                });
                list(runEnds, tile).forEach(i -> {
                    for (int m = (int) (runs[i] >> 32), end = m + (int) runs[i]; m < end; m++) {
                        expected[at + m] += weights.postings().array()[m] & 0xff;
                    }
                });
            }
            kernels(backend).sumWeights(weights, new Hits(rows, rowEnds, runs, runEnds), 4, sums, 5);
            assertThat(sums).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("backends")
    void findsTheModelsNearTheBest(Backend backend) {
        for (int margin : new int[] {0, 30, 400, 100_000}) {
            int width = margin == 30 ? 384 : 128;
            int[] sums = random.ints(3L * width, 0, 1000).toArray();
            int[] bias = random.ints(width, -100, 1).toArray();
            int[] tileEnds = ends(7, 9);
            int[] tiles = random.ints(tileEnds[6], 0, 2 * width + 1).toArray();
            int[] near = new int[2 * width * 7];
            int[] nearEnds = new int[7];
            kernels(backend).nearBest(sums, tiles, tileEnds, 7, bias, margin, new int[width], near, nearEnds);
            for (int window = 0; window < 7; window++) {
                int[] scores = bias.clone();
                list(tileEnds, window).forEach(k -> Arrays.setAll(scores, m -> scores[m] + sums[tiles[k] + m]));
                int best = Arrays.stream(scores).max().orElseThrow();
                List<Integer> expected = new ArrayList<>();
                IntStream.range(0, width)
                        .filter(m -> best - scores[m] <= margin)
                        .forEach(m -> expected.addAll(List.of(m, best - scores[m])));
                assertThat(list(nearEnds, window).map(i -> near[i])).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("backends")
    void refusesHitsBeyondTheWeights(Backend backend) {
        Weights weights = weights(16);
        int[] one = {1};
        int[] none = {0};
        for (Hits hits : List.of(
                new Hits(new int[] {33}, one, new long[0], none),
                new Hits(new int[] {-1}, one, new long[0], none),
                new Hits(new int[0], none, new long[] {140L << 32 | 5}, one),
                new Hits(new int[0], one, new long[0], none))) {
            assertThatThrownBy(() -> kernels(backend).sumWeights(weights, hits, 1, new int[128], 0))
                    .isInstanceOfAny(IndexOutOfBoundsException.class, IllegalArgumentException.class);
        }
    }
}
