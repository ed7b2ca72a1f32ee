package dev.fovea.histogram.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CellRanksTest {
    @Property(tries = 200, seed = "1")
    void findsWhatABinarySearchDoes(
            @ForAll @IntRange(min = 1, max = 62) int bits, @ForAll @IntRange(max = 3000) int count, @ForAll long seed) {
        long[] cells =
                new Random(seed).longs(count, 0, 1L << bits).distinct().sorted().toArray();
        long[] sought = LongStream.concat(
                        LongStream.of(0, Long.MAX_VALUE),
                        Arrays.stream(cells).flatMap(cell -> LongStream.of(cell, cell + 1, cell ^ 64, cell ^ 4096)))
                .toArray();
        int[] places = new int[sought.length];
        new CellRanks(cells).find(sought, sought.length, places);
        assertThat(places)
                .isEqualTo(Arrays.stream(sought)
                        .mapToInt(cell -> Math.max(0, Arrays.binarySearch(cells, cell) + 1))
                        .toArray());
    }
}
