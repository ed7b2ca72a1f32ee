package dev.fovea.tests.pose;

import static dev.fovea.kernel.PoseKernels.PLANES;
import static dev.fovea.kernel.PoseKernels.UNIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.Backend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.PoseKernels;
import dev.fovea.kernel.Resident;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each back end's wavelet kernels against the formulas, worked in double precision. */
@Tag("parity")
class PoseParityTest {
    private final Random random = new Random(4);

    static List<Backend> backends() {
        List<Backend> available =
                Stream.of(Backend.values()).filter(Backend::isAvailable).toList();
        assertThat(available).contains(Backend.VECTOR);
        return available;
    }

    private static PoseKernels kernels(Backend backend) {
        return Backends.kernels(backend).pose();
    }

    @ParameterizedTest
    @MethodSource("backends")
    void haarFeaturesAreThePapersAndTheSameBitsEverywhere(Backend backend) {
        for (int half = 1; half <= 2; half++) {
            for (int columns : new int[] {1, 3, 4, 7, 15, 16, 17, 33, 70}) {
                int stride = columns + 2 * half + 2;
                float[] grey = new float[5 + stride * (2 * half + 1) + columns + 2 * half - 1];
                for (int i = 0; i < grey.length; i++) {
                    grey[i] = random.nextInt(4) == 0 ? 0 : 255 * random.nextFloat();
                }
                int[] words = new int[2 + 3 * (columns + 1)];
                int[] scalar = words.clone();
                kernels(backend).haar(grey, 5, stride, half, columns, 3, 1, 2, words, 2, columns + 1);
                kernels(Backend.SCALAR).haar(grey, 5, stride, half, columns, 3, 1, 2, scalar, 2, columns + 1);
                assertThat(words).isEqualTo(scalar);
                for (int i = 0; i < 3 * columns; i++) {
                    double[] expected = haar(grey, 5 + i / columns * stride + i % columns, stride, half);
                    int word = words[2 + i / columns * (columns + 1) + i % columns];
                    assertThat((word & 0xffff) * (double) UNIT).isCloseTo(Math.log(expected[0] + 1), within(0.008));
                    assertThat((word >> 16) * (double) UNIT).isCloseTo(Math.log(expected[1] + 2), within(0.008));
                }
            }
        }
    }

    /** Returns |b| and |d₀| + |d₁| + |d₂| of the paper's Figure 1. */
    private static double[] haar(float[] grey, int at, int stride, int half) {
        double[] coefficients = new double[4];
        for (int y = 0; y < 2 * half; y++) {
            for (int x = 0; x < 2 * half; x++) {
                double value = grey[at + y * stride + x] / (4.0 * half * half);
                int across = x < half ? -1 : 1;
                int down = y < half ? -1 : 1;
                coefficients[0] += value;
                coefficients[1] += down * value;
                coefficients[2] += down * across * value;
                coefficients[3] += across * value;
            }
        }
        return new double[] {
            coefficients[0], Arrays.stream(coefficients, 1, 4).map(Math::abs).sum()
        };
    }

    @ParameterizedTest
    @MethodSource("backends")
    void screeningFindsTheFirstBestTemplate(Backend backend) {
        for (int positions : new int[] {64, 192, 256, 320, 576}) {
            for (int templates : new int[] {1, 5, 128}) {
                int terms = templates == 128 ? 3 : 51;
                byte[] maps = new byte[positions + 300];
                for (int i = 0; i < maps.length; i++) {
                    maps[i] = (byte) (i < 200 ? 5 : random.nextInt(6));
                }
                int[] offsets = random.ints(2 + templates * terms, 0, templates == 1 ? 100 : 301)
                        .toArray();
                byte[] best = new byte[positions];
                byte[] which = new byte[positions];
                Arrays.fill(which, (byte) 77);
                kernels(backend).screen(maps, positions, offsets, 2, templates, terms, best, which);
                for (int p = 0; p < positions; p++) {
                    int[] sums = new int[templates];
                    for (int k = 0; k < templates * terms; k++) {
                        sums[k / terms] += maps[p + offsets[2 + k]];
                    }
                    int most = Arrays.stream(sums).max().orElseThrow();
                    assertThat(best[p] + 128).isEqualTo(most);
                    assertThat((int) which[p])
                            .isEqualTo(Arrays.stream(sums).boxed().toList().indexOf(most));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("backends")
    void scoresFollowTheContract(Backend backend) {
        float[][] blends = {{1}, {0.75f, 0.25f}, {0.5f, 0.5f}, {0.375f, 0.125f, 0.375f, 0.125f}};
        for (int cells : new int[] {16, 48, 272}) {
            for (float[] weights : blends) {
                checkScore(kernels(backend), cells, weights, false);
                checkScore(kernels(backend), cells, weights, true);
            }
        }
    }

    private void checkScore(PoseKernels kernels, int cells, float[] weights, boolean fitLight) {
        int stride = cells + 16;
        int[] blend = {3, 0, 4, 1};
        float[] views = new float[5 * PLANES * stride];
        int[] words = new int[cells];
        float[] background = new float[cells];
        for (int cell = 0; cell < cells; cell++) {
            float mean = random.nextFloat(3, 5.5f);
            float detail = random.nextFloat(1, 3);
            float[] typical = {1, mean, detail, 7, 2.5f, 1.5f};
            for (int view = 0; view < 5; view++) {
                for (int plane = 0, covers = random.nextInt(5); plane < PLANES && covers > 0; plane++) {
                    views[(view * PLANES + plane) * stride + cell] = typical[plane] + (plane > 0 ? noise(0.05) : 0);
                }
            }
            int seen = (int) ((mean + 0.15 + noise(0.15)) / UNIT) | (int) ((detail + 0.15 + noise(0.25)) / UNIT) << 16;
            words[cell] = random.nextInt(10) == 0 ? -1 : seen;
            background[cell] = noise(1) - 1;
        }
        double[] expected = score(words, background, blended(views, stride, cells, blend, weights), fitLight);
        for (float[] results : new float[][] {new float[4], new float[4 + 2 * cells]}) {
            float[] scratch = new float[(PLANES + 2) * stride];
            Arrays.fill(scratch, Float.NaN);
            kernels.score(
                    words,
                    background,
                    cells,
                    new Resident<>(views),
                    stride,
                    blend,
                    weights,
                    weights.length,
                    fitLight,
                    scratch,
                    results);
            for (int i = 0; i < results.length; i++) {
                assertThat((double) results[i])
                        .as("result %d", i)
                        .isCloseTo(expected[i], within(i == 0 ? 0.01 : 0.001));
            }
        }
    }

    private float noise(double deviation) {
        return (float) (deviation * random.nextGaussian());
    }

    private static double[][] blended(float[] views, int stride, int cells, int[] blend, float[] weights) {
        double[][] byCell = new double[cells][PLANES];
        for (int cell = 0; cell < cells; cell++) {
            for (int plane = 0; plane < PLANES; plane++) {
                for (int term = 0; term < weights.length; term++) {
                    byCell[cell][plane] +=
                            weights[term] * (double) views[(blend[term] * PLANES + plane) * stride + cell];
                }
                byCell[cell][plane] /= plane == 0 ? 1 : byCell[cell][0];
            }
        }
        return byCell;
    }

    private static double[] score(int[] words, float[] background, double[][] model, boolean fitLight) {
        int cells = words.length;
        double light = 0;
        for (int round = 0; fitLight && round < PoseKernels.LIGHT_ROUNDS; round++) {
            double sum = 0;
            double total = 0.001;
            for (int i = 0; i < cells; i++) {
                if (model[i][0] >= 0.5 && words[i] >= 0) {
                    double residual = (words[i] & 0xffff) * (double) UNIT - model[i][1] - light;
                    double weight = model[i][3]
                            * Math.pow(Math.max(0, 1 - residual * residual * PoseKernels.lightWindow(round)), 2);
                    sum += weight * residual;
                    total += weight;
                }
            }
            light += sum / total;
        }
        double[] results = new double[4 + 2 * cells];
        results[3] = light;
        for (int i = 0; i < cells; i++) {
            boolean inside = model[i][0] >= 0.5;
            double u = ((words[i] & 0xffff) * (double) UNIT - Math.min(model[i][1] + light, PoseKernels.WHITE))
                    * model[i][3];
            double v = ((words[i] >> 16) * (double) UNIT - model[i][2] - light) * model[i][4];
            double gain = inside && words[i] >= 0 ? Math.max(0, model[i][5] - u * u - v * v - background[i]) : 0;
            results[0] += gain;
            results[1] += Math.signum(gain);
            results[2] += inside ? 1 : 0;
            results[4 + i] = gain;
            results[4 + cells + i] = inside ? model[i][1] : -1;
        }
        return results;
    }
}
