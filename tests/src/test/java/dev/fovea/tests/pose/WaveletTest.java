package dev.fovea.tests.pose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.Backend;
import dev.fovea.Detection;
import dev.fovea.Preset;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.Trainer;
import dev.fovea.View;
import dev.fovea.Viewpoint;
import dev.fovea.WaveletPreset;
import dev.fovea.datasets.render.RenderedBackgrounds;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneComposer;
import dev.fovea.datasets.scene.Sprite;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.datasets.score.Outcome;
import dev.fovea.filter.Channel;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.Plane;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The wavelet presets through the public API, on rendered objects. */
class WaveletTest {
    private static final int SIZE = 128;
    private static final RenderedObject CARTON = RenderedObject.of(3, 1);
    private static final RenderedObject MUG = RenderedObject.of(3, 2);
    private static final RenderedObject JAR = RenderedObject.of(3, 6);
    private static final List<View> VIEWS = List.of(CARTON, MUG, JAR).stream()
            .flatMap(object -> object.turntable(24, SIZE).stream())
            .toList();
    private static final Recognizer OURS = train(WaveletPreset.improved(), VIEWS);
    private static final Recognizer PAPER = train(WaveletPreset.paper(), VIEWS);

    private static Recognizer train(Preset preset, List<View> views) {
        Trainer trainer = Recognizer.trainer(preset);
        views.forEach(trainer::add);
        return trainer.train();
    }

    private static Recognizer model(String preset) {
        return preset.equals("wavelet") ? OURS : PAPER;
    }

    private static Sprite sprite(RenderedObject object, double angle) {
        return Sprite.of(object.view(angle, RenderedObject.ELEVATION, SIZE));
    }

    private static SceneComposer table(int width, int height) {
        Random random = new Random(5);
        return new SceneComposer(new RenderedBackgrounds().crop(width, height, random), random);
    }

    private static Scene scene(int width, int height, Sprite... sprites) {
        SceneComposer scene = table(width, height);
        for (Sprite sprite : sprites) {
            scene.scatter(sprite, 1).orElseThrow();
        }
        return scene.finish("scene", label -> true);
    }

    private static List<Outcome.Answer> assertAllFound(Scene scene, List<Detection> found) {
        Outcome outcome = Outcome.judge(scene.objects(), found);
        assertThat(outcome.missed()).isEmpty();
        assertThat(outcome.answers()).allMatch(Outcome.Answer::right);
        return outcome.answers();
    }

    @ParameterizedTest
    @ValueSource(strings = {"wavelet", "wavelet-paper"})
    void countsObjectsAndEstimatesAnglesBetweenTheViews(String preset) {
        Scene scene = scene(400, 300, sprite(CARTON, 37), sprite(MUG, 353), sprite(JAR, 200));
        for (Outcome.Answer answer : assertAllFound(scene, model(preset).detect(scene.image()))) {
            assertThat(answer.viewError().orElseThrow()).isLessThan(preset.equals("wavelet") ? 3 : 6);
            assertThat(answer.detection().rotation()).hasValue(0);
            assertThat(answer.detection()
                            .box()
                            .overlap(answer.truth().orElseThrow().box().orElseThrow()))
                    .isGreaterThan(0.85);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"wavelet", "wavelet-paper"})
    void findsNothingInAnEmptyScene(String preset) {
        assertThat(model(preset).detect(scene(400, 300).image())).isEmpty();
    }

    @Test
    void ignoresUnknownObjects() {
        Scene scene = scene(
                400,
                300,
                sprite(RenderedObject.of(3, 9), 30),
                sprite(RenderedObject.of(3, 10), 30),
                sprite(RenderedObject.of(3, 22), 0));
        assertThat(OURS.detect(scene.image())).isEmpty();
    }

    @Test
    void findsEveryCopyOnAFullShelf() {
        SceneComposer shelf = table(640, 520);
        for (int i = 0; i < 30; i++) {
            shelf.paste(sprite(JAR, 23 * i), 10 + i % 6 * 100, 2 + i / 6 * 103);
        }
        Scene scene = shelf.finish("shelf", label -> true);
        assertAllFound(scene, OURS.detect(scene.image()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wavelet", "wavelet-paper"})
    void oneViewServesEveryRotationWhenAsked(String preset) {
        View view = CARTON.view(30, RenderedObject.ELEVATION, SIZE);
        Recognizer single = train(Preset.named(preset), List.of(view));
        Scene scene = scene(300, 240, Sprite.of(view, -112, 1));
        assertThat(single.detect(scene.image())).isEmpty();
        assertThat(single.detect(scene.image(), Query.DEFAULT.withRotationRange(90)))
                .isEmpty();
        Detection found = assertAllFound(scene, single.detect(scene.image(), Query.DEFAULT.withRotationRange(180)))
                .getFirst()
                .detection();
        assertThat(found.rotation().orElseThrow()).isCloseTo(-112, within(2.0));
    }

    @Test
    void interpolatesElevationAndScale() {
        List<View> views = new ArrayList<>();
        for (int i = 0; i < 27; i++) {
            double angle = 20 + 10 * (i % 3);
            double elevation = 10 + 8 * (i / 3 % 3);
            int size = 120 + 8 * (i / 9);
            views.add(JAR.view(angle, elevation, size)
                    .withViewpoint(new Viewpoint(
                            OptionalDouble.of(angle), OptionalDouble.of(elevation), OptionalDouble.of(size / 128.0))));
        }
        Recognizer lattice = train(WaveletPreset.improved(), views);
        Detection raised = onlyDetection(lattice, JAR.view(30, 14, 128));
        assertThat(raised.view().orElseThrow()).isCloseTo(30, within(3.0));
        assertThat(raised.elevation().orElseThrow()).isCloseTo(14, within(2.0));
        // Relative to the nearer of the views of 128 and 136 pixels, this is 3% larger or smaller.
        Detection nearer = onlyDetection(lattice, JAR.view(30, 18, 132));
        assertThat(Math.abs(Math.log(nearer.scale().orElseThrow()))).isBetween(0.01, 0.035);
    }

    /** Two views differ only in brightness, so a picture with the brightness between them lies between them. */
    @Test
    void thePapersMeansAreContinuousInElevationAndScale() {
        View view = MUG.view(0, 15, SIZE);
        OptionalDouble none = OptionalDouble.empty();
        List<View> raised = new ArrayList<>();
        List<View> scaled = new ArrayList<>();
        for (int value : new int[] {10, 20}) {
            View lit = View.of("mug", lit(view.image(), value == 10 ? 0.64f : 1))
                    .withMask(view.mask().orElseThrow());
            raised.add(lit.withViewpoint(new Viewpoint(none, OptionalDouble.of(value), none)));
            scaled.add(lit.withViewpoint(new Viewpoint(none, none, OptionalDouble.of(value))));
        }
        Image between = lit(view.image(), 0.72f);
        double share = Math.log(0.72 / 0.64) / Math.log(1 / 0.64);
        assertThat(train(WaveletPreset.paper(), raised)
                        .detect(between)
                        .getFirst()
                        .elevation()
                        .orElseThrow())
                .isCloseTo(10 + 10 * share, within(1.0));
        assertThat(train(WaveletPreset.paper(), scaled)
                        .detect(between)
                        .getFirst()
                        .scale()
                        .orElseThrow())
                .isCloseTo(Math.pow(2, share), within(0.08));
    }

    private static Image lit(Image image, float gain) {
        Plane grey = Channel.LUMA.read(image);
        for (int i = 0; i < grey.data().length; i++) {
            grey.data()[i] = Math.min(255, grey.data()[i] * gain);
        }
        return grey.asImage();
    }

    private static Detection onlyDetection(Recognizer recognizer, View view) {
        Scene scene = scene(300, 240, Sprite.of(view));
        return assertAllFound(scene, recognizer.detect(scene.image()))
                .getFirst()
                .detection();
    }

    @Test
    void reportsTheVisibleShareAndAbortsBelowTheCriterion() {
        SceneComposer composer = table(300, 240);
        composer.paste(sprite(CARTON, 40), 90, 60);
        composer.hideLast(0.35, new RenderedBackgrounds().crop(300, 240, new Random(9)));
        Scene scene = composer.finish("hidden", label -> true);
        Detection found =
                assertAllFound(scene, OURS.detect(scene.image())).getFirst().detection();
        assertThat(found.visible().orElseThrow()).isCloseTo(0.65, within(0.12));
        assertThat(OURS.detect(scene.image(), Query.DEFAULT.withMinVisible(0.85)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 0.7f, 1.3f})
    void allowsForOtherLight(float gain) {
        Scene scene = scene(400, 300, sprite(CARTON, 37), sprite(MUG, 100));
        assertAllFound(scene, OURS.detect(lit(scene.image(), gain)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wavelet", "wavelet-paper"})
    void theOrderOfObjectsDoesNotMatter(String preset) {
        List<String> labels = OURS.labels();
        List<View> renamed = VIEWS.stream()
                .map(view -> View.of((9 - labels.indexOf(view.label())) + view.label(), view.image())
                        .withSource(view.source())
                        .withViewpoint(view.viewpoint()))
                .toList();
        Image image = scene(400, 300, sprite(CARTON, 80), sprite(MUG, 130), sprite(JAR, 5))
                .image();
        Query lenient = Query.DEFAULT.withMinVisible(0.2).withMinScore(0);
        assertThat(train(Preset.named(preset), renamed).detect(image, lenient))
                .hasSizeGreaterThan(3)
                .usingRecursiveComparison()
                .ignoringFields("label")
                .isEqualTo(model(preset).detect(image, lenient));
    }

    @ParameterizedTest
    @CsvSource({"0, 48", "0, 420", "2, 128", "8, 256"})
    void worksAtAnyWaveletScale(int cellSize, int size) {
        WaveletPreset preset = cellSize == 0
                ? WaveletPreset.improved()
                : WaveletPreset.improved().withCellSize(cellSize);
        List<View> views = new ArrayList<>(CARTON.turntable(24, size).subList(1, 5));
        views.addAll(MUG.turntable(24, SIZE).subList(0, 2));
        Scene scene = scene(
                size + 300, size + 150, Sprite.of(CARTON.view(36, RenderedObject.ELEVATION, size)), sprite(MUG, 5));
        assertAllFound(scene, train(preset, views).detect(scene.image()));
    }

    @Test
    void aRegionKeepsTheImagesCoordinates() {
        Scene scene = scene(400, 300, sprite(CARTON, 37), sprite(MUG, 100));
        Truth mug = scene.objects().getLast();
        Query around = Query.DEFAULT.withRegion(mug.box().orElseThrow().grown(5));
        assertAllFound(new Scene("mug", scene.image(), List.of(mug)), OURS.detect(scene.image(), around));
        assertThat(OURS.identify(scene.image(), around).getFirst().label()).isEqualTo(MUG.label());
        assertThat(PAPER.identify(scene.image(), around).getFirst().label()).isEqualTo(MUG.label());
    }

    @Test
    void everyBackEndAndThreadCountAgrees() {
        Image image = scene(401, 303, sprite(CARTON, 37), sprite(MUG, 100), sprite(JAR, 250))
                .image();
        List<Detection> expected = OURS.withBackend(Backend.SCALAR).detect(image);
        for (Backend backend : PoseParityTest.backends()) {
            assertThat(OURS.withBackend(backend).withThreads(3).detect(image))
                    .usingRecursiveComparison()
                    .withEqualsForFields((Double a, Double b) -> Math.abs(a - b) < 1e-3, "score")
                    .isEqualTo(expected);
        }
    }

    @Test
    void refusesWhatItCannotUse() {
        View speck = VIEWS.getFirst()
                .withMask(Mask.of(SIZE, SIZE, (x, y) -> new Box(60, 60, 5, 5).contains(new Box(x, y, 1, 1))));
        assertThatThrownBy(() -> Recognizer.trainer(WaveletPreset.paper()).add(speck))
                .hasMessageContaining("too small");
        assertThatThrownBy(() -> WaveletPreset.paper().withCellSize(6)).hasMessageContaining("power of two");
    }
}
