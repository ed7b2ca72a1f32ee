package dev.fovea.pose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class SerialSearchTest {
    /** A hypothesis is a set of 32 cells, and is valid while 60% of them are unclaimed. */
    private static ToDoubleFunction<Integer> scoring(int[] claimed) {
        return cells -> {
            int free = Integer.bitCount(cells & ~claimed[0]);
            return free > 0 && free >= 0.6 * Integer.bitCount(cells) ? free : SerialSearch.INVALID;
        };
    }

    @Property(tries = 300, seed = "1")
    void acceptsWhatScoringEverythingInEachRoundWould(@ForAll @Size(max = 30) List<Integer> hypotheses) {
        int[] claimed = {0};
        ToDoubleFunction<Integer> score = scoring(claimed);
        List<Integer> expected = new ArrayList<>();
        while (hypotheses.stream().anyMatch(cells -> score.applyAsDouble(cells) > SerialSearch.INVALID)) {
            expected.add(
                    hypotheses.stream().max(Comparator.comparingDouble(score)).orElseThrow());
            claimed[0] |= expected.getLast();
        }
        claimed[0] = 0;
        assertThat(SerialSearch.run(hypotheses, score, cells -> claimed[0] |= cells))
                .isEqualTo(expected);
    }
}
