package dev.fovea.tests.detect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.Detection;
import dev.fovea.Preset;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.detection.CoilScenes;
import dev.fovea.datasets.detection.Photos;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.datasets.score.DetectionScore;
import dev.fovea.datasets.score.Evaluation;
import dev.fovea.image.Box;
import dev.fovea.tests.Outside;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The default detector on the real photographs, and on seeded parts of the composed protocols. */
class CascadeOnDataTest {
    private static Options options() {
        return Options.of(Outside.data()).withThreads(2);
    }

    private static Recognizer train(SceneSet set) throws IOException {
        return options().train(Preset.named("default"), set.training()).withThreads(1);
    }

    private static DetectionScore score(Recognizer recognizer, SceneSet set) {
        return Evaluation.run(set.name(), set, recognizer::detect, options()).score();
    }

    @ParameterizedTest
    @CsvSource({"ycb,0.75,0.8", "desk,1,1", "tabletop,0.75,0.95", "pantry,0.95,0.95", "covers,1,1"})
    void findsRealObjects(String name, double f1, double precision) throws IOException {
        SceneSet set = Photos.open(name, options());
        DetectionScore score = score(train(set), set);
        assertThat(score.f1()).isGreaterThanOrEqualTo(f1);
        assertThat(score.precision()).isGreaterThanOrEqualTo(precision);
    }

    @Test
    void outlinesTheBox() throws IOException {
        SceneSet set = Photos.open("box", options());
        List<Detection> found = train(set).detect(set.scene(0).image());
        assertThat(found).hasSize(1);
        // The corners are model-labelled.
        assertThat(found.getFirst().box().overlap(new Box(90, 161, 195, 137))).isGreaterThan(0.88);
    }

    @Test
    void outlinesBothFacesOfABoxAsOneObject() throws IOException {
        SceneSet set = Photos.open("ycb", options());
        Recognizer recognizer = train(set);
        for (Scene scene : List.of(set.scene(4), set.scene(6))) {
            Truth box = scene.objects().getFirst();
            assertThat(recognizer.detect(scene.image(), Query.DEFAULT.withLabels(List.of(box.label()))))
                    .singleElement()
                    .matches(found -> found.box().overlap(box.box().orElseThrow()) > 0.8);
        }
    }

    @Test
    void findsObjectsInClutter() throws IOException {
        SceneSet set = CoilScenes.clutter(options().withLimit(60));
        assertThat(score(train(set), set).f1()).isGreaterThan(0.94);
    }

    @Test
    void findsCopiesOnShelvesAndInBins() throws IOException {
        SceneSet shelf = CoilScenes.shelf(options().withLimit(3));
        Recognizer recognizer = train(shelf);
        assertThat(score(recognizer, shelf).f1()).isGreaterThan(0.9);
        assertThat(score(recognizer, CoilScenes.bin(options().withLimit(16))).f1())
                .isGreaterThan(0.9);
    }
}
