package dev.fovea.tests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.fovea.Backend;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.Trainer;
import dev.fovea.TrainingException;
import dev.fovea.View;
import dev.fovea.ViewSource;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.tests.Toys;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrainingTest {
    private static final String PRESETS = "dev.fovea.tests.Toys#presets";

    private static List<ViewSource> sources(List<View> views) {
        return views.stream().<ViewSource>map(view -> () -> view).toList();
    }

    @ParameterizedTest
    @MethodSource(PRESETS)
    void addingAndRemovingEqualsTrainingAfresh(String preset) throws IOException {
        Trainer first = Toys.trainer(preset, Toys.VIEWS.subList(3, 6).reversed())
                .add("extra", Toys.VIEWS.getFirst().image());
        Recognizer changed = Recognizer.load(Toys.bytes(first.train()))
                .toTrainer()
                .withThreads(3)
                .remove("extra")
                .addAll(sources(Toys.VIEWS.subList(0, 4)))
                .train();
        assertThat(Toys.bytes(changed)).isEqualTo(Toys.bytes(Toys.model(preset)));
    }

    @ParameterizedTest
    @MethodSource(PRESETS)
    void loadedModelAnswersAsTheTrainedOneOnEveryBackEnd(String preset) throws IOException {
        Recognizer trained = Toys.model(preset);
        Recognizer loaded = Recognizer.load(new ByteArrayInputStream(Toys.bytes(trained)));
        assertThat(Toys.bytes(loaded)).isEqualTo(Toys.bytes(trained));
        assertThat(loaded.detect(Toys.SCENE)).isNotEmpty().isEqualTo(trained.detect(Toys.SCENE));
        for (Backend backend : Backend.values()) {
            if (backend.isAvailable()) {
                Query middle = Query.DEFAULT.withRegion(Toys.place("b"));
                assertThat(loaded.withBackend(backend)
                                .identify(Toys.SCENE, middle)
                                .getFirst()
                                .label())
                        .isEqualTo("b");
            }
        }
    }

    @Property(seed = "1", tries = 15)
    void anyModelSurvivesItsFileWhateverTheOrderOfItsViews(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<View> views = new ArrayList<>();
        for (int i = random.nextInt(1, 6); i > 0; i--) {
            int width = random.nextInt(1, 40);
            byte[] samples = new byte[width * 20];
            random.nextBytes(samples);
            String label = Character.toString(random.nextInt(0x1f600, 0x1f603)) + "\n\"";
            views.add(View.of(label, Image.of(samples, width, 20, PixelFormat.GRAY))
                    .withAngle(random.nextDouble(360)));
        }
        byte[] file = Toys.bytes(Toys.trainer("dxdy", views).train());
        Collections.shuffle(views, random);
        assertThat(Toys.bytes(Toys.trainer("dxdy", views).train())).isEqualTo(file);
        assertThat(Toys.bytes(Recognizer.load(file).toTrainer().train())).isEqualTo(file);
        assertThat(Recognizer.load(file).views()).hasSameSizeAs(views);
    }

    @Test
    void everyBadInputIsNamedAndNoneOfTheBatchIsAdded() {
        Trainer trainer = Toys.trainer("maglap", Toys.VIEWS.subList(0, 1)).withThreads(2);
        Image notFinite = Image.of(new float[] {Float.NaN}, 1, 1, PixelFormat.GRAY);
        List<ViewSource> batch = List.of(
                () -> {
                    throw new IOException("one.jpg is cut off");
                },
                Toys.VIEWS::getLast,
                () -> View.of("x", notFinite).withSource("two.tif"));
        assertThatExceptionOfType(TrainingException.class)
                .isThrownBy(() -> trainer.addAll(batch))
                .satisfies(e -> assertThat(e.problems())
                        .containsExactly(
                                "one.jpg is cut off",
                                "two.tif cannot be learned: row 0 of the image has the sample NaN"));
        assertThat(trainer.train().labels()).containsExactly("a");
    }

    @Test
    void progressCountsEveryView() throws IOException {
        List<Integer> steps = new ArrayList<>();
        Toys.trainer("maglap", List.of())
                .withThreads(2)
                .withProgress((stage, done, total) -> steps.add(10 * done + total))
                .addAll(sources(Toys.VIEWS));
        assertThat(steps).containsExactly(16, 26, 36, 46, 56, 66);
    }

    @Test
    void tooManyViewsAreRefusedBeforeAnyIsLoaded() {
        ViewSource never = () -> {
            throw new AssertionError();
        };
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Toys.trainer("maglap", List.of()).addAll(Collections.nCopies(100_001, never)))
                .withMessageContaining("limit of 100000");
    }

    @Test
    void aModelCannotBeEmptyOrLoseWhatItLacks() {
        Trainer trainer = Toys.trainer("maglap", Toys.VIEWS.subList(0, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> trainer.remove("z"))
                .withMessageContaining("'z'");
        assertThatIllegalStateException().isThrownBy(trainer.remove("a")::train);
    }
}
