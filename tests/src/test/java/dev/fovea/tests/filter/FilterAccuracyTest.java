package dev.fovea.tests.filter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.filter.Gabor;
import dev.fovea.filter.ReceptiveField;
import dev.fovea.filter.Steering;
import dev.fovea.image.Plane;
import dev.fovea.io.Images;
import dev.fovea.tests.Outside;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilterAccuracyTest {
    private static final List<Field> ALL = List.of(Field.values());

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.8, 1, 1.5, 1.51, 2, 4, 10, 32, 256})
    void staysCloseToTheReferenceOnAPhotograph(double sigma) throws IOException {
        assertClose(
                Channel.LUMA.read(
                        Images.read(Images.list(Outside.data("backgrounds")).get((int) (sigma * 7) % 200))),
                sigma);
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,700", "700,1", "2,3", "15,17", "33,600"})
    void handlesAnySize(int width, int height) {
        for (double sigma : new double[] {0.5, 1.2, 3, 40}) {
            assertClose(Reference.picture(width, height, 1), sigma);
        }
    }

    private static void assertClose(Plane in, double sigma) {
        List<Plane> responses = FilterBank.of(ALL, sigma).apply(in);
        for (Field field : ALL) {
            // A line has no response across it, and so no peak to measure by.
            double floor = Math.min(in.width(), in.height()) < 50 ? 50 / Math.pow(sigma, field.order()) : 0;
            assertThat(Reference.error(responses.get(field.ordinal()), Reference.filter(in, field, sigma), floor))
                    .as("%s at sigma %s", field, sigma)
                    .isLessThan(Reference.tolerance(field, sigma));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1.5, 2, 20, 256})
    void aConstantStaysConstantAndHasNoDerivatives(double sigma) {
        Plane in = Plane.create(90, 600);
        Arrays.fill(in.data(), 200);
        List<Plane> responses = FilterBank.of(ALL, sigma).scaleNormalized().apply(in);
        for (Field field : ALL) {
            double[] expected = new double[in.data().length];
            Arrays.fill(expected, field == Field.SMOOTH ? 200 : 0);
            assertThat(Reference.error(responses.get(field.ordinal()), expected, 200))
                    .as("%s", field)
                    .isLessThan(5e-5);
        }
    }

    private static Plane bump(double size) {
        Plane plane = Plane.create((int) (64 * size) + 1, (int) (64 * size) + 1);
        for (int i = 0; i < plane.data().length; i++) {
            double x = i % plane.width() / size - 28;
            double y = i / plane.width() / size - 35;
            plane.data()[i] = (float) (200 * Math.exp(-(x * x + x * y + 2 * y * y) / 200));
        }
        return plane;
    }

    @Test
    void anAdaptedFieldRespondsAlikeOnALargerPicture() {
        for (Field field : ALL) {
            ReceptiveField small = new ReceptiveField(field, 2);
            float expected = FilterBank.of(List.of(small))
                    .scaleNormalized()
                    .apply(bump(1))
                    .getFirst()
                    .get(32, 32);
            float actual = FilterBank.of(List.of(small.scaled(3)))
                    .scaleNormalized()
                    .apply(bump(3))
                    .getFirst()
                    .get(96, 96);
            assertThat(actual / expected).as("%s", field).isBetween(0.97f, 1.03f);
        }
    }

    @Test
    void steeringMatchesDifferencesAlongTheDirection() {
        List<Plane> r = FilterBank.of(ALL, 1.2).apply(bump(1));
        Plane out = Plane.create(65, 65);
        // Up and to the right, as a viewer sees it.
        float ahead = r.getFirst().get(33, 31);
        float behind = r.getFirst().get(31, 33);
        Steering.first(r.get(1), r.get(2), 45, out);
        assertThat(out.get(32, 32) / ((ahead - behind) / Math.sqrt(8))).isBetween(0.98, 1.02);
        Steering.second(r.get(3), r.get(4), r.get(5), 45, out);
        assertThat(out.get(32, 32) / ((ahead + behind - 2 * r.getFirst().get(32, 32)) / 2.0))
                .isBetween(0.98, 1.02);
    }

    @Test
    void energyNormalisationDividesByTheLocalRootMeanSquare() {
        Plane in = Reference.picture(80, 70, 2);
        Plane squares = Plane.create(80, 70);
        double[] values = Reference.values(in);
        for (int i = 0; i < values.length; i++) {
            squares.data()[i] = (float) (values[i] * values[i]);
        }
        double[] energy = Reference.filter(squares, Field.SMOOTH, 3);
        double[] expected = Reference.filter(in, Field.DX, 3);
        Arrays.setAll(expected, i -> expected[i] / Math.sqrt(energy[i] + 400));
        assertThat(Reference.error(
                        FilterBank.of(Field.DX, 1, 3)
                                .energyNormalized(20)
                                .apply(in)
                                .get(1),
                        expected,
                        0))
                .isLessThan(0.015);
    }

    @ParameterizedTest
    @CsvSource({"1,3,0", "3,8,30", "5,20,-110"})
    void gaborMatchesADirectSum(double sigma, double wavelength, double degrees) {
        Plane in = Reference.picture(40, 31, 3);
        double[] gauss = Reference.kernel(sigma, 0);
        int radius = gauss.length / 2;
        double[][] expected = new double[2][40 * 31];
        for (int v = -radius; v <= radius; v++) {
            for (int u = -radius; u <= radius; u++) {
                double phase = 2
                        * Math.PI
                        / wavelength
                        * (u * Math.cos(Math.toRadians(degrees)) - v * Math.sin(Math.toRadians(degrees)));
                double even = gauss[u + radius] * gauss[v + radius] * Math.cos(phase);
                double odd = gauss[u + radius] * gauss[v + radius] * Math.sin(phase);
                for (int i = 0; i < 40 * 31; i++) {
                    float value = in.get(Math.clamp(i % 40 + u, 0, 39), Math.clamp(i / 40 + v, 0, 30));
                    expected[0][i] += even * value;
                    expected[1][i] += odd * value;
                }
            }
        }
        List<Plane> actual = Gabor.of(sigma, wavelength, degrees).apply(in);
        assertThat(Reference.error(actual.get(0), expected[0], 100)).isLessThan(0.005);
        assertThat(Reference.error(actual.get(1), expected[1], 100)).isLessThan(0.005);
    }
}
