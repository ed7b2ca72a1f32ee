package dev.fovea.tests.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.filter.Grid;
import dev.fovea.image.Plane;
import java.util.List;
import java.util.function.BiFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;

class FilterPropertiesTest {
    @Provide
    Arbitrary<Plane> pictures() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 70),
                        Arbitraries.integers().between(1, 70),
                        Arbitraries.longs())
                .as(Reference::picture);
    }

    private static Plane plane(int width, int height, BiFunction<Integer, Integer, Float> value) {
        Plane plane = Plane.create(width, height);
        for (int i = 0; i < width * height; i++) {
            plane.data()[i] = value.apply(i % width, i / width);
        }
        return plane;
    }

    private static Plane filter(Plane in, Field field, double sigma) {
        return FilterBank.of(field, sigma).scaleNormalized().apply(in).getFirst();
    }

    private static void assertSame(Plane actual, BiFunction<Integer, Integer, Float> expected) {
        assertThat(Reference.error(actual, Reference.values(plane(actual.width(), actual.height(), expected)), 255))
                .isLessThan(1e-4);
    }

    @Property(tries = 60, seed = "1")
    void isLinear(
            @ForAll("pictures") Plane a, @ForAll Field field, @ForAll @DoubleRange(min = 0.5, max = 12) double sigma) {
        Field linear = field == Field.MAG ? Field.DX : field;
        Plane b = Reference.picture(a.width(), a.height(), 9);
        Plane ofA = filter(a, linear, sigma);
        Plane ofB = filter(b, linear, sigma);
        Plane mixed = plane(a.width(), a.height(), (x, y) -> 2 * a.get(x, y) - 3 * b.get(x, y));
        assertSame(filter(mixed, linear, sigma), (x, y) -> 2 * ofA.get(x, y) - 3 * ofB.get(x, y));
    }

    @Property(tries = 60, seed = "2")
    void mirrors(
            @ForAll("pictures") Plane in, @ForAll Field field, @ForAll @DoubleRange(min = 0.5, max = 12) double sigma) {
        int last = in.width() - 1;
        int sign = field == Field.DX || field == Field.DXY ? -1 : 1;
        Plane straight = filter(in, field, sigma);
        Plane mirrored = plane(in.width(), in.height(), (x, y) -> in.get(last - x, y));
        assertSame(filter(mirrored, field, sigma), (x, y) -> sign * straight.get(last - x, y));
    }

    @Property(tries = 60, seed = "3")
    void transposes(
            @ForAll("pictures") Plane in, @ForAll Field field, @ForAll @DoubleRange(min = 0.5, max = 12) double sigma) {
        Field twin = switch (field) {
            case DX -> Field.DY;
            case DY -> Field.DX;
            case DXX -> Field.DYY;
            case DYY -> Field.DXX;
            default -> field;
        };
        Plane straight = filter(in, field, sigma);
        Plane transposed = plane(in.height(), in.width(), (x, y) -> in.get(y, x));
        assertSame(filter(transposed, twin, sigma), (x, y) -> straight.get(y, x));
    }

    @Example
    void filtersInPlaceAndOnThreadsToTheSameBits() {
        Plane in = Reference.picture(100, 1100, 4);
        FilterBank bank = FilterBank.of(List.of(Field.DY, Field.LAP), 1, 3);
        List<Plane> expected = bank.apply(in);
        List<Plane> out = List.of(in, Plane.create(100, 1100), Plane.create(100, 1100), Plane.create(100, 1100));
        bank.withThreads(3).apply(in, out);
        for (int i = 0; i < out.size(); i++) {
            assertThat(out.get(i).toArray()).isEqualTo(expected.get(i).toArray());
        }
    }

    @Example
    void namesWhatIsWrongWithItsArguments() {
        Plane in = Plane.create(8, 8);
        FilterBank bank = FilterBank.of(Field.DX, 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FilterBank.of(Field.DX, Double.NaN))
                .withMessageContaining("sigma");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bank.apply(in, List.of(Plane.create(8, 7))))
                .withMessageContaining("8×7");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bank.apply(in, List.of()))
                .withMessageContaining("outputs");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bank.apply(in, new Grid(4, 0, Integer.MAX_VALUE, 3, 1)))
                .withMessageContaining("beyond");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Plane.wrap(new float[9], 0, Integer.MAX_VALUE, 3, 3))
                .withMessageContaining("only 9");
    }
}
