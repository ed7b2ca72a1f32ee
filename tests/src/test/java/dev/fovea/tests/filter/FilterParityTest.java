package dev.fovea.tests.filter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.Backend;
import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.filter.Grid;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Plane;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.Rows;
import dev.fovea.tests.Outside;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("parity")
class FilterParityTest {
    private static final FilterBank BANK =
            FilterBank.of(List.of(Field.values()), 0.7, 1.5, 2, 9).scaleNormalized();

    private static FilterBank on(Backend backend, FilterBank bank) {
        Outside.require(backend.isAvailable(), "the " + backend + " back end: " + backend.status());
        return bank.withBackend(backend);
    }

    @ParameterizedTest
    @EnumSource(names = {"VECTOR", "NATIVE"})
    void agreesWithPlainJavaAtEveryTailAndWritesNothingElse(Backend backend) {
        for (int width = 1; width <= 82; width++) {
            Plane in = Reference.picture(width, 5 + width * 7 % 33, width);
            FilterBank bank = width % 5 == 0 ? BANK.energyNormalized(20) : BANK;
            List<Plane> expected = bank.withBackend(Backend.SCALAR).apply(in);
            List<Plane> actual = expected.stream()
                    .map(like -> Reference.surrounded(like.width(), like.height()))
                    .toList();
            on(backend, bank).apply(in, actual);
            for (int i = 0; i < actual.size(); i++) {
                float[] all = actual.get(i).data();
                assertThat(Reference.error(actual.get(i), Reference.values(expected.get(i)), width % 5 == 0 ? 0.1 : 5))
                        .as("%s, %d wide", bank.fields().get(i), width)
                        .isLessThan(1e-4);
                assertThat(IntStream.range(0, all.length)
                                .filter(at -> !Float.isNaN(all[at]))
                                .count())
                        .isEqualTo(width * in.height());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGridHoldsTheDenseResponsesAtItsSamples(Backend backend) {
        Plane in = Reference.picture(150, 620, 1);
        List<Plane> dense = BANK.withBackend(Backend.SCALAR).apply(in);
        Random random = new Random(2);
        for (int step : new int[] {1, 2, 3, 4, 4, 7, 16, 40, 500}) {
            int x = random.nextInt(step == 4 ? 4 : 60);
            int y = random.nextInt(step == 4 ? 4 : 60);
            Grid grid = new Grid(
                    x, y, step, (149 - x - random.nextInt(30)) / step + 1, (619 - y - random.nextInt(3)) / step + 1);
            List<Plane> sampled = on(backend, BANK).apply(in, grid);
            for (int i = 0; i < dense.size(); i++) {
                Plane whole = dense.get(i);
                double[] expected = IntStream.range(0, grid.columns() * grid.rows())
                        .mapToDouble(at -> whole.get(x + at % grid.columns() * step, y + at / grid.columns() * step))
                        .toArray();
                assertThat(Reference.error(sampled.get(i), expected, 20))
                        .as("%s on %s", BANK.fields().get(i), grid)
                        .isLessThan(1e-4);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRecursionOnAFlatPictureNeverReachesDenormals(Backend backend) {
        on(backend, BANK);
        Random random = new Random(4);
        for (int round = 0; round < 100; round++) {
            float[] weights = {random.nextFloat(0.55f, 0.8f), -random.nextFloat(0.01f, 0.1f), 0.6f, -0.2f};
            float[] row = new float[32];
            Arrays.fill(row, 16, 32, random.nextInt(256));
            float[] states = new float[8 * row.length];
            Arrays.fill(states, 1);
            Backends.kernels(backend).filter().advance(new Rows().at(row, 0, 0), 32, 5000, weights, states, 0, 128);
            assertThat(IntStream.range(128, 256).mapToDouble(i -> Math.abs(states[i])))
                    .noneMatch(value -> value > 0 && value < Float.MIN_NORMAL);
        }
    }

    @ParameterizedTest
    @EnumSource
    void readsEveryPixelFormatAtEveryDepth(Backend backend) {
        on(backend, BANK);
        Random random = new Random(3);
        for (PixelFormat format : PixelFormat.values()) {
            for (int width = 1; width <= 36; width++) {
                int stride = width * format.samples() + 2;
                byte[] bytes = new byte[1 + 6 * stride - 2];
                short[] shorts = new short[bytes.length];
                float[] floats = new float[bytes.length];
                for (int i = 0; i < bytes.length; i++) {
                    int value = random.nextInt(8) == 0 ? 0 : random.nextInt(256);
                    bytes[i] = (byte) value;
                    shorts[i] = (short) (value * 257);
                    floats[i] = value;
                }
                assertLuma(Image.of(bytes, 1, stride, width, 6, format), backend);
                assertLuma(Image.of(shorts, 1, stride, width, 6, format), backend);
                assertLuma(Image.of(floats, 1, stride, width, 6, format), backend);
            }
        }
    }

    private static void assertLuma(Image image, Backend backend) {
        int width = image.width();
        Plane luma = Reference.surrounded(width, image.height());
        Channel.LUMA.read(image, luma, backend);
        double[] expected = IntStream.range(0, width * image.height())
                .mapToDouble(i -> 0.299 * image.red(i % width, i / width)
                        + 0.587 * image.green(i % width, i / width)
                        + 0.114 * image.blue(i % width, i / width))
                .toArray();
        assertThat(Reference.error(luma, expected, 255))
                .as("%s, %d wide", image.format(), width)
                .isLessThan(1e-6);
    }
}
