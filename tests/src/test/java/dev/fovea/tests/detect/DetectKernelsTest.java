package dev.fovea.tests.detect;

import static dev.fovea.kernel.DetectKernels.BLOCK;
import static dev.fovea.kernel.DetectKernels.DIMENSIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.Backend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.DetectKernels;
import dev.fovea.kernel.Resident;
import dev.fovea.kernel.SparseMatrix;
import dev.fovea.tests.Outside;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("parity")
class DetectKernelsTest {
    private final Random random = new Random(1);

    private static DetectKernels kernels(Backend backend) {
        Outside.require(backend.isAvailable(), "the " + backend + " back end: " + backend.status());
        return Backends.kernels(backend).detect();
    }

    private float[] floats(int count, float from, float to) {
        float[] values = new float[count];
        IntStream.range(0, count).forEach(i -> values[i] = random.nextFloat(from, to));
        return values;
    }

    private static void assertParity(Backend backend, int size, BiConsumer<DetectKernels, float[]> call) {
        float[] expected = new float[size];
        float[] actual = new float[size];
        call.accept(kernels(Backend.SCALAR), expected);
        call.accept(kernels(backend), actual);
        double peak = IntStream.range(0, size)
                .mapToDouble(i -> Math.abs(expected[i]))
                .max()
                .orElseThrow();
        assertThat(peak).isPositive();
        assertThat(actual).containsExactly(expected, within((float) (1e-4 * peak)));
    }

    @ParameterizedTest
    @EnumSource(names = {"VECTOR", "NATIVE"})
    void theLaneKernelsAgreeWithPlainJava(Backend backend) {
        for (int lanes : new int[] {16, 32, 48, 64, 80, 144}) {
            float[] in = floats(75 * lanes, 0, 255);
            float[] other = floats(48 * lanes, 0, 1);
            float[] frames = floats(6 * lanes, -4, 12);
            Resident<int[]> picture =
                    new Resident<>(random.ints(23 * 9, 0, Integer.MAX_VALUE).toArray());
            SparseMatrix matrix = new SparseMatrix(7, 75, (row, column) -> row * column % 5);
            assertParity(backend, 105 * lanes, (k, out) -> k.sample(picture, 23, 9, frames, lanes, 7, 5, out));
            assertParity(backend, 81 * lanes, (k, out) -> k.harmonics(in, 4, lanes, out));
            assertParity(backend, 7 * lanes, (k, out) -> k.multiply(matrix, in, lanes, out));
            assertParity(backend, 2 * lanes, (k, out) -> k.findEdges(in, other, lanes, 0.3f, 6, out));
            assertParity(backend, 72, (k, out) -> k.normalEquations(in, other, lanes, out));
            assertParity(backend, 5 * lanes, (k, out) -> k.compareCells(in, other, lanes, out));
        }
    }

    @ParameterizedTest
    @EnumSource
    void findsThePeaksThatBruteForceDoesAtEveryWidth(Backend backend) {
        for (int width = 1; width <= 70; width++) {
            int w = width;
            float[] values = floats(7 * w, 0, 1);
            int[] expected = IntStream.range(w, 6 * w)
                    .filter(i -> i % w > 0 && i % w < w - 1 && values[i] > 0.8f)
                    .filter(i ->
                            IntStream.range(0, 9).allMatch(n -> values[i] >= values[i + (n / 3 - 1) * w + n % 3 - 1]))
                    .toArray();
            int[] found = new int[7 * w / 4];
            int count = kernels(backend).peaks(values, w, 7, 0.8f, found);
            assertThat(Arrays.copyOf(found, count)).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @EnumSource
    void findsTheNeighboursThatSortingDoes(Backend backend) {
        int[][] descriptors = new int[4 * BLOCK][];
        byte[] blocks = new byte[descriptors.length * DIMENSIONS];
        Arrays.setAll(descriptors, i -> random.ints(DIMENSIONS, -40, 41).toArray());
        for (int i = 0; i < blocks.length; i++) {
            blocks[DetectKernels.place(i / DIMENSIONS, i % DIMENSIONS)] =
                    (byte) (descriptors[i / DIMENSIONS][i % DIMENSIONS] + DetectKernels.OFFSET);
        }
        byte[] queries = new byte[10 * DIMENSIONS];
        IntStream.range(0, queries.length).forEach(i -> queries[i] = (byte) random.nextInt(-40, 41));
        int[] which = {9, 3, 0, 7, 1, 8, 2, 6, 5, 4};
        for (int to = 2; to <= which.length; to++) {
            long[] best = new long[10 * 5];
            long[] expected = new long[best.length];
            kernels(backend).nearest(new Resident<>(blocks), 1, 4, queries, which, 1, to, 5, best);
            for (int query : Arrays.copyOfRange(which, 1, to)) {
                long[] ranked = IntStream.range(BLOCK, 4 * BLOCK)
                        .mapToObj(n -> (long) IntStream.range(0, DIMENSIONS)
                                                .map(d -> descriptors[n][d] * queries[query * DIMENSIONS + d])
                                                .sum()
                                        << 32
                                | n)
                        .sorted(Comparator.comparingLong(entry -> -(entry >> 32)))
                        .mapToLong(entry -> entry)
                        .toArray();
                System.arraycopy(ranked, 0, expected, 5 * query, 5);
            }
            assertThat(best).isEqualTo(expected);
        }
    }
}
