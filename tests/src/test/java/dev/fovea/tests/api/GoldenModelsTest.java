package dev.fovea.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.Backend;
import dev.fovea.Detection;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.image.Image;
import dev.fovea.io.Images;
import dev.fovea.tests.Outside;
import dev.fovea.tests.Toys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every later release must open the committed models and find their objects. Until the format is released, {@code
 * -Dfovea.golden=write} makes them afresh.
 */
class GoldenModelsTest {
    private static final Path FOLDER = Outside.root().resolve("tests/golden");

    @BeforeAll
    static void writeIfAsked() throws IOException {
        if ("write".equals(System.getProperty("fovea.golden"))) {
            Images.write(Toys.SCENE, Files.createDirectories(FOLDER).resolve("scene.png"));
            for (String preset : Toys.presets()) {
                Toys.model(preset).save(FOLDER.resolve(preset + ".fovea"));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.fovea.tests.Toys#presets")
    void opensAndAnswersOnEveryBackEnd(String preset) throws IOException {
        Recognizer golden = Recognizer.load(FOLDER.resolve(preset + ".fovea"));
        assertThat(golden.preset().name()).isEqualTo(preset);
        assertThat(golden.views()).hasSize(6);
        for (Backend backend : Backend.values()) {
            if (backend.isAvailable()) {
                assertFinds(golden.withBackend(backend), Toys.LABELS);
            }
        }
        assertFinds(golden.toTrainer().remove("b").train(), List.of("a", "c"));
    }

    private static void assertFinds(Recognizer recognizer, List<String> labels) throws IOException {
        Image scene = Images.read(FOLDER.resolve("scene.png"));
        List<Detection> found = recognizer.detect(scene);
        for (String label : labels) {
            Query region = Query.DEFAULT.withRegion(Toys.place(label));
            assertThat(recognizer.identify(scene, region).getFirst().label()).isEqualTo(label);
            if (labels.equals(Toys.LABELS)) {
                assertThat(found)
                        .anyMatch(object -> object.label().equals(label)
                                && Toys.place(label).contains(object.center()));
            }
        }
    }
}
