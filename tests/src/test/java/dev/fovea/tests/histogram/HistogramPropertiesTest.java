package dev.fovea.tests.histogram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.ReceptiveField;
import dev.fovea.histogram.Axis;
import dev.fovea.histogram.Descriptor;
import dev.fovea.histogram.Histogram;
import dev.fovea.histogram.HistogramIndex;
import dev.fovea.histogram.Measure;
import dev.fovea.image.Box;
import dev.fovea.image.Plane;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Counting and matching against the formulas, worked cell by cell. */
class HistogramPropertiesTest {
    private static final int CELLS = 200;

    private static Axis axis(int bins) {
        return Axis.linear(Channel.LUMA, new ReceptiveField(Field.DX, 1), bins, 0, bins);
    }

    private static Histogram histogram(Map<Long, Integer> counts) {
        return Histogram.of(
                counts.keySet().stream().mapToLong(Long::longValue).toArray(),
                counts.values().stream().mapToInt(Integer::intValue).toArray());
    }

    private static Histogram histogram(Random random) {
        Map<Long, Integer> counts = new TreeMap<>();
        random.longs(random.nextInt(60), 0, CELLS).forEach(cell -> counts.put(cell, 1 + random.nextInt(50)));
        return histogram(counts);
    }

    @Property(tries = 40, seed = "1")
    void countsEverySampleIntoItsCell(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 12) int axes,
            @ForAll @IntRange(min = 1, max = 38) int bins,
            @ForAll @IntRange(min = 1, max = 5000) int width) {
        Random random = new Random(seed);
        int height = 1 + random.nextInt(5);
        List<Plane> planes = Stream.generate(
                        () -> Plane.create(width + 1, height).region(new Box(1, 0, width, height)))
                .limit(axes)
                .toList();
        Map<Long, Integer> expected = new TreeMap<>();
        for (int i = 0; i < width * height; i++) {
            long cell = 0;
            for (Plane plane : planes) {
                int bin = random.nextInt(-2, bins + 2);
                plane.set(i % width, i / width, bin + random.nextFloat(0.01f, 0.99f));
                cell = cell * bins + Math.clamp(bin, 0, bins - 1);
            }
            expected.merge(cell, 1, Integer::sum);
        }
        assertThat(Descriptor.of(Collections.nCopies(axes, axis(bins))).count(planes))
                .isEqualTo(histogram(expected));
    }

    @Test
    void refusesCellsOfMoreThan63Bits() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Descriptor.of(Collections.nCopies(14, axis(24))))
                .withMessageContaining("63 bits");
    }

    private static double formula(Histogram query, Histogram model, Measure measure) {
        double sum = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            double q = query.share(cell);
            double v = model.share(cell);
            sum += switch (measure) {
                case INTERSECTION -> Math.min(q, v);
                case CHI2 -> q + v == 0 ? 0 : Math.pow(q - v, 2) / (q + v);
                case CHI2_MODEL -> Math.pow(q - v, 2) / (v + 1e-6);
                case KL -> q * Math.log((q + 1e-6) / (v + 1e-6));
            };
        }
        return sum;
    }

    @Property(tries = 100, seed = "2")
    void everyFormMatchesAsTheFormulaSays(@ForAll long seed, @ForAll Measure measure) {
        Random random = new Random(seed);
        List<Histogram> models =
                Stream.generate(() -> histogram(random)).limit(9).toList();
        Histogram query = random.nextBoolean() ? histogram(random) : models.get(3);
        HistogramIndex index = HistogramIndex.of(models);
        assertThat(index.models()).isEqualTo(models);
        for (int i = 0; i < models.size(); i++) {
            Histogram model = models.get(i);
            double expected = formula(query, model, measure);
            double[] forms = {
                index.compare(query, measure)[i],
                query.compare(model, measure),
                query.toDense(CELLS).compare(model.toDense(CELLS), measure)
            };
            assertThat(forms)
                    .containsExactly(
                            new double[] {expected, expected, expected}, within(1e-5 * (1 + Math.abs(expected))));
        }
    }

    @Property(tries = 50, seed = "3")
    void posteriorsFollowBayesRule(@ForAll long seed) {
        Random random = new Random(seed);
        List<Histogram> models =
                Stream.generate(() -> histogram(random)).limit(9).toList();
        double[] priors = random.doubles(9, 0.1, 5).toArray();
        Map<Long, Integer> samples = new TreeMap<>();
        double[] joint = priors.clone();
        random.longs(4, 0, CELLS).forEach(cell -> {
            samples.merge(cell, 1, Integer::sum);
            Arrays.setAll(joint, i -> joint[i] * (models.get(i).share(cell) + 1e-3));
        });
        double evidence = Arrays.stream(joint).sum();
        assertThat(HistogramIndex.of(models).withPrior(1e-3).posteriors(histogram(samples), priors))
                .containsExactly(Arrays.stream(joint).map(p -> p / evidence).toArray(), within(1e-5));
    }
}
