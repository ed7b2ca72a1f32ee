package dev.fovea.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class GeometryTest {
    @Property(tries = 50, seed = "1")
    void aMapReportsItsTurnAndSizeAndItsInverseUndoesIt(
            @ForAll @DoubleRange(min = -179, max = 179) double degrees,
            @ForAll @DoubleRange(min = 0.1, max = 9) double scale) {
        Affine map = Affine.rotation(degrees).then(Affine.scaling(scale, scale)).then(Affine.translation(3, -8));
        Point back = map.inverse().apply(map.apply(new Point(5, 7)));
        assertThat(new double[] {map.degrees(), map.scale(), back.x(), back.y()})
                .containsExactly(new double[] {degrees, scale, 5, 7}, within(1e-9));
    }

    @Example
    void aPositiveTurnTakesRightToUp() {
        assertThat(Affine.rotation(90).y(1, 0)).isCloseTo(-1, within(1e-12));
    }

    @Example
    void anOutlineLeavesOutHolesAndSpecksAndFillsBackToTheShape() {
        Mask ring = Mask.of(100, 100, (x, y) -> Math.abs(Math.hypot(x - 50, y - 50) - 30) < 10 || x + y == 0);
        Mask filled = Mask.ofPolygon(100, 100, ring.outline());
        assertThat(filled.area() / (Math.PI * 40 * 40)).isCloseTo(1, within(0.03));
        assertThat(filled.contains(0, 0)).isFalse();
    }

    @Example
    void anOutlineSpansSeveralLargeParts() {
        Mask parts = Mask.of(50, 20, (x, y) -> y >= 5 && y < 15 && (x < 10 || x >= 40));
        assertThat(Box.around(parts.outline())).isEqualTo(parts.bounds()).isEqualTo(new Box(0, 5, 50, 10));
        assertThat(Mask.of(3, 3, (x, y) -> false).outline()).isEqualTo(List.of());
    }

    @Property(tries = 50, seed = "2")
    void shrinkingKeepsTheMean(
            @ForAll @IntRange(min = 1, max = 37) int width, @ForAll @IntRange(min = 1, max = 29) int height) {
        Plane plane = Plane.create(37, 29);
        IntStream.range(0, 37 * 29).forEach(i -> plane.data()[i] = i * i % 255);
        assertThat(mean(Resampler.resize(plane, width, height))).isCloseTo(mean(plane), within(1e-3));
    }

    private static double mean(Plane plane) {
        return IntStream.range(0, plane.data().length)
                .mapToDouble(i -> plane.data()[i])
                .average()
                .orElseThrow();
    }

    @Example
    void colourUnderTransparencyDoesNotBleedIntoASmallerImage() {
        Image small =
                Resampler.resize(Image.of(new byte[] {10, 20, 30, -1, -1, -1, -1, 0}, 2, 1, PixelFormat.BGRA), 1, 1);
        assertThat((byte[]) small.samples()).containsExactly(30, 20, 10, -128);
    }
}
