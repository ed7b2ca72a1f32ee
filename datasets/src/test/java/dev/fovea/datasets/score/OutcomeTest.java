package dev.fovea.datasets.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.Detection;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.image.Box;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class OutcomeTest {
    private static final Box BOX = new Box(0, 0, 30, 30);

    private static Detection found(String label, double score, int shift) {
        Box box = new Box(shift, 0, 30, 30);
        OptionalDouble none = OptionalDouble.empty();
        return new Detection(
                label,
                score,
                box,
                box.center(),
                List.of(),
                none,
                none,
                OptionalDouble.of(358),
                none,
                none,
                Optional.empty());
    }

    @Test
    void needsTheLabelAndHalfTheUnion() {
        List<Truth> mug = List.of(Truth.of("mug", BOX));
        assertThat(Outcome.judge(mug, List.of(found("mug", 1, 10))).right()).isEqualTo(1);
        assertThat(Outcome.judge(mug, List.of(found("mug", 1, 11))).mistakes()).isEqualTo(2);
        assertThat(Outcome.judge(mug, List.of(found("cup", 1, 0))).mistakes()).isEqualTo(2);
    }

    @Test
    void aSecondDetectionOfOneObjectIsWrong() {
        Outcome outcome =
                Outcome.judge(List.of(Truth.of("mug")), List.of(found("mug", 0.6, 0), found("mug", 0.9, 500)));
        assertThat(outcome.answers()).map(Outcome.Answer::right).containsExactly(true, false);
        assertThat(outcome.above(0.7).mistakes()).isZero();
        assertThat(outcome.above(0.95).missed()).hasSize(1);
    }

    @Test
    void addsUpScenes() {
        Truth mug = new Truth("mug", Optional.of(BOX), OptionalDouble.of(3), Optional.empty());
        DetectionScore score = new DetectionScore(List.of(
                Outcome.judge(List.of(mug), List.of(found("mug", 1, 0))),
                Outcome.judge(List.of(mug), List.of(found("cup", 1, 0))),
                Outcome.judge(List.of(mug, Truth.of("pen")), List.of()),
                Outcome.judge(List.of(), List.of())));
        assertThat(List.of(score.precision(), score.recall(), score.f1())).containsExactly(0.5, 0.25, 1 / 3.0);
        assertThat(List.of(score.rightCount(), score.whollyRight(), score.medianViewError()))
                .containsExactly(0.75, 0.5, 5.0);
    }
}
