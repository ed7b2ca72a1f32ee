package dev.fovea.tests.histogram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.Backend;
import dev.fovea.Detection;
import dev.fovea.HistogramPreset;
import dev.fovea.Match;
import dev.fovea.Method;
import dev.fovea.Preset;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.Trainer;
import dev.fovea.View;
import dev.fovea.datasets.histogram.ColorHistograms;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.datasets.scene.Warp;
import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.Grid;
import dev.fovea.histogram.Descriptor;
import dev.fovea.histogram.HistogramIndex;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Plane;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The histogram presets and the default preset's identify, on rendered objects. */
class RecognitionTest {
    private static final List<RenderedObject> OBJECTS = RenderedObject.series(3, 12);

    private static View onBlack(int object, double angle) {
        Image image =
                OBJECTS.get(object).view(angle, RenderedObject.ELEVATION, 128).image();
        return View.of(OBJECTS.get(object).label(), Channel.LUMA.read(image).asImage());
    }

    private static Recognizer train(Preset preset, List<View> views) {
        Trainer trainer = Recognizer.trainer(preset);
        views.forEach(trainer::add);
        return trainer.train();
    }

    private static List<View> fronts() {
        return List.of(onBlack(0, 0), onBlack(1, 0), onBlack(2, 0), onBlack(3, 0));
    }

    private static Image row(View... views) {
        Plane row = Plane.create(128 * views.length, 128);
        for (int i = 0; i < row.width() * 128; i++) {
            int x = i % row.width();
            row.set(x, i / row.width(), views[x / 128].image().red(x % 128, i / row.width()));
        }
        return row.asImage();
    }

    @Test
    void steeredModelsAreThoseOfTheTurnedPicture() {
        HistogramPreset preset = HistogramPreset.dxdy()
                .withSigmas(List.of(3.0))
                .withFields(List.of(Field.DX, Field.DY, Field.DXX, Field.DXY, Field.DYY))
                .withRotations(4);
        Recognizer recognizer = train(preset, fronts());
        Image turned =
                Warp.opaque(onBlack(2, 0).image(), Affine.rotation(90).then(Affine.translation(0, 128)), 128, 128);
        Match best = recognizer
                .identify(turned, Query.DEFAULT.withMethod(Method.INTERSECTION))
                .getFirst();
        assertThat(best.label()).isEqualTo(OBJECTS.get(2).label());
        assertThat(best.score()).isGreaterThan(0.97);
        assertThat(recognizer.detect(turned).getFirst().rotation()).hasValue(90);
    }

    @Test
    void modelsOfOtherScalesFindTheEnlargedPicture() {
        Recognizer recognizer = train(HistogramPreset.dxdy().withScales(List.of(0.5, 1.0, 2.0)), fronts());
        Detection found = recognizer
                .detect(
                        Warp.opaque(onBlack(1, 0).image(), Affine.scaling(2, 2), 256, 256),
                        Query.DEFAULT.withWindows(256, 256))
                .getFirst();
        assertThat(found.label()).isEqualTo(OBJECTS.get(1).label());
        assertThat(found.scale()).hasValue(2);
    }

    @Test
    void hashingAddsUpThePosteriorOfEachRegion() {
        HistogramPreset preset = HistogramPreset.maglap().withSigmas(List.of(3.0, 5.0));
        Descriptor descriptor = preset.tables().getFirst();
        List<View> views = fronts();
        HistogramIndex index = HistogramIndex.of(
                views.stream().map(view -> descriptor.describe(view.image())).toList());
        Image scene = row(onBlack(3, 5), onBlack(0, 5), onBlack(1, 355));
        double[] votes = new double[views.size()];
        for (int top : new int[] {0, 24, 48}) {
            for (int left : new int[] {0, 24, 48, 72, 96, 120, 144, 168, 192, 216, 240, 264, 288, 304}) {
                double[] posteriors =
                        index.posteriors(descriptor.describe(scene, Grid.over(new Box(left, top, 80, 80), 4)));
                Arrays.setAll(votes, i -> votes[i] + posteriors[i]);
            }
        }
        List<Detection> found = train(preset, views)
                .detect(scene, Query.DEFAULT.withWindows(80, 24).withMinScore(0));
        assertThat(found.stream().mapToDouble(Detection::score).sum()).isCloseTo(42, within(1e-3));
        for (Detection detection : found) {
            int object = views.stream().map(View::label).toList().indexOf(detection.label());
            // Rounding the weights may swing a region that straddles two objects.
            assertThat(detection.score()).isCloseTo(votes[object], within(2.0));
        }
    }

    @Test
    void hashingSaysWhereTheObjectsAreOnEveryBackEndAndAnyThreads() {
        Recognizer recognizer = train(HistogramPreset.maglap(), fronts());
        View[] shown = {onBlack(3, 5), onBlack(0, 5), onBlack(1, 355)};
        Image scene = row(shown);
        for (Backend backend :
                Arrays.stream(Backend.values()).filter(Backend::isAvailable).toList()) {
            List<Detection> found = recognizer.withBackend(backend).detect(scene, Query.DEFAULT.withTop(3));
            for (Detection detection : found) {
                assertThat(detection.label())
                        .isEqualTo(shown[(int) detection.center().x() / 128].label());
            }
            assertThat(found)
                    .hasSize(3)
                    .isEqualTo(recognizer.withBackend(backend).withThreads(3).detect(scene, Query.DEFAULT.withTop(3)));
        }
    }

    @Test
    void priorsDecideBetweenTwins() {
        Image image = onBlack(0, 0).image();
        Recognizer twins = train(HistogramPreset.dxdy(), List.of(View.of("a", image), View.of("b", image)));
        Query query = Query.DEFAULT.withPriors(Map.of("b", 3.0));
        assertThat(twins.identify(image, query).getFirst().score()).isCloseTo(0.75, within(1e-9));
        assertThat(twins.detect(image, query).getFirst().score()).isCloseTo(0.75 * 9, within(0.1));
    }

    @Test
    void theDefaultIsNoWorseThanColourHistogramsFromOtherElevationsAndSizes() {
        List<View> views = OBJECTS.stream()
                .flatMap(object -> object.turntable(4, 128).stream())
                .toList();
        Recognizer recognizer = train(Preset.named("default"), views);
        ColorHistograms baseline = new ColorHistograms(views);
        Random random = new Random(1);
        List<View> tests = OBJECTS.stream()
                .flatMap(object -> random.ints(5, 0, 70)
                        .mapToObj(elevation -> object.view(random.nextInt(360), elevation, 60 + random.nextInt(300))))
                .toList();
        assertThat(tests.stream()
                        .filter(view -> recognizer
                                .identify(view.image())
                                .getFirst()
                                .label()
                                .equals(view.label()))
                        .count())
                .isGreaterThanOrEqualTo(tests.stream()
                        .filter(view -> baseline.identify(view.image()).equals(view.label()))
                        .count());
    }

    @Test
    void theDefaultMixesGreyAndColourByEveryMethod() {
        View color = OBJECTS.get(0).view(0, RenderedObject.ELEVATION, 128);
        View other = OBJECTS.get(1).view(0, RenderedObject.ELEVATION, 128);
        View gray = onBlack(1, 0).withMask(other.mask().orElseThrow());
        Recognizer recognizer = train(Preset.named("default"), List.of(color, gray));
        for (Method method : recognizer.preset().identifyMethods()) {
            for (View view : List.of(color, other, onBlack(0, 0), gray)) {
                assertThat(recognizer
                                .identify(view.image(), Query.DEFAULT.withMethod(method))
                                .getFirst()
                                .label())
                        .as("%s", method)
                        .isEqualTo(view.label());
            }
        }
    }
}
