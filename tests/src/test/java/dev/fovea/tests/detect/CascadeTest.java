package dev.fovea.tests.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.Backend;
import dev.fovea.Detection;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.View;
import dev.fovea.datasets.render.RenderedBackgrounds;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneComposer;
import dev.fovea.datasets.scene.Sprite;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.datasets.score.Outcome;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.tests.Outside;
import dev.fovea.tests.Toys;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The default detector on rendered objects. */
class CascadeTest {
    private static final List<RenderedObject> OBJECTS = RenderedObject.series(3, 10);
    private static final List<View> VIEWS = OBJECTS.subList(0, 5).stream()
            .map(object -> object.view(0, RenderedObject.ELEVATION, 200))
            .toList();
    private static final Recognizer RECOGNIZER = Toys.trainer("default", VIEWS).train();

    private final Random random = new Random(4);

    private SceneComposer scene(int width, int height) {
        return new SceneComposer(new RenderedBackgrounds().crop(width, height, random), random);
    }

    private static List<Detection> assertAllFound(Recognizer recognizer, SceneComposer composer) {
        Scene scene = composer.finish("", recognizer.labels()::contains);
        List<Detection> found = recognizer.detect(scene.image());
        Outcome outcome = Outcome.judge(scene.objects(), found);
        assertThat(outcome.missed()).isEmpty();
        assertThat(outcome.wrong()).isZero();
        return found;
    }

    @ParameterizedTest
    @CsvSource({"0,1", "37,0.6", "-120,2.2", "175,0.33"})
    void reportsThePose(double rotation, double scale) {
        SceneComposer composer = scene(640, 600);
        Truth truth =
                composer.scatter(Sprite.of(VIEWS.get(1), rotation, scale), 1).orElseThrow();
        Detection found = assertAllFound(RECOGNIZER, composer).getFirst();
        assertThat(found.box().overlap(truth.box().orElseThrow())).isGreaterThan(0.88);
        assertThat(found.rotation().orElseThrow()).isCloseTo(rotation, within(2.0));
        assertThat(found.scale().orElseThrow() / scale).isCloseTo(1, within(0.04));
        assertThat(found.visible().orElseThrow()).isGreaterThan(0.85);
        assertThat(found.source()).contains(VIEWS.get(1).source());
    }

    @Test
    void findsAHalfHiddenObjectAndSaysHowMuchIsSeen() {
        SceneComposer composer = scene(400, 400);
        composer.paste(Sprite.of(VIEWS.get(0)), 100, 100);
        composer.hideLast(0.5, new RenderedBackgrounds().crop(400, 400, random));
        assertThat(assertAllFound(RECOGNIZER, composer).getFirst().visible().orElseThrow())
                .isBetween(0.3, 0.7);
    }

    @Test
    void findsEveryCopyHoweverMany() {
        SceneComposer composer = scene(1500, 1000);
        for (int i = 0; i < 150; i++) {
            composer.paste(Sprite.of(VIEWS.get(i % 2), 0, 0.45), i % 15 * 100, i / 15 * 100);
        }
        assertThat(assertAllFound(RECOGNIZER, composer)).hasSize(150);
    }

    @Test
    void reportsNothingForUnknownObjectsOrEmptyScenes() {
        for (int i = 0; i < 6; i++) {
            Scene scene = RenderedScenes.scene("", OBJECTS.subList(5, i % 2 == 0 ? 5 : 10), 640, 480, random);
            assertThat(RECOGNIZER.detect(scene.image())).isEmpty();
        }
    }

    @Test
    void tellsApartOneArtworkInOtherColours() {
        Image original = VIEWS.getFirst().image();
        byte[] rotated = new byte[4 * original.width() * original.height()];
        for (int i = 0; i < rotated.length; i += 4) {
            int x = i / 4 % original.width();
            int y = i / 4 / original.width();
            rotated[i] = (byte) original.green(x, y);
            rotated[i + 1] = (byte) original.blue(x, y);
            rotated[i + 2] = (byte) original.red(x, y);
            rotated[i + 3] = (byte) original.alpha(x, y);
        }
        View twin = View.of("twin", Image.of(rotated, original.width(), original.height(), PixelFormat.RGBA));
        SceneComposer composer = scene(640, 300);
        composer.paste(Sprite.of(VIEWS.getFirst(), 10, 0.8), 40, 40);
        composer.paste(Sprite.of(twin, -10, 0.8), 340, 40);
        assertThat(assertAllFound(RECOGNIZER.toTrainer().add(twin).train(), composer))
                .hasSize(2);
        assertThat(assertAllFound(RECOGNIZER, composer)).hasSize(1);
    }

    private Image pair() {
        SceneComposer composer = scene(640, 300);
        composer.paste(Sprite.of(VIEWS.get(2)), 40, 40);
        composer.paste(Sprite.of(VIEWS.get(3)), 380, 40);
        return composer.finish("", label -> true).image();
    }

    @Test
    void honoursTheRegionTheLabelsAndTheLeastScore() {
        Image image = pair();
        List<Detection> right = RECOGNIZER.detect(image, Query.DEFAULT.withRegion(new Box(320, 10, 320, 280)));
        assertThat(right)
                .extracting(Detection::label)
                .containsExactly(VIEWS.get(3).label());
        assertThat(right.getFirst().center().x()).isBetween(380.0, 580.0);
        assertThat(RECOGNIZER.detect(
                        image, Query.DEFAULT.withLabels(List.of(VIEWS.get(2).label()))))
                .extracting(Detection::label)
                .containsExactly(VIEWS.get(2).label());
        assertThat(RECOGNIZER.detect(image, Query.DEFAULT.withMinScore(1))).isEmpty();
        assertThat(RECOGNIZER.detect(image, Query.DEFAULT.withMinScore(0))).hasSizeGreaterThanOrEqualTo(2);
    }

    @Tag("parity")
    @ParameterizedTest
    @EnumSource
    void everyBackEndFindsTheSame(Backend backend) {
        Outside.require(backend.isAvailable(), "the " + backend + " back end: " + backend.status());
        Image image = pair();
        List<Detection> expected = RECOGNIZER.detect(image);
        List<Detection> actual = RECOGNIZER.withBackend(backend).withThreads(2).detect(image);
        assertThat(expected).hasSize(2);
        // Rounding can add or drop a keypoint, which changes the proposals and so the last pixel or two.
        assertThat(actual)
                .hasSize(2)
                .allMatch(a -> expected.stream()
                        .anyMatch(e -> e.label().equals(a.label()) && e.box().overlap(a.box()) > 0.95));
    }
}
