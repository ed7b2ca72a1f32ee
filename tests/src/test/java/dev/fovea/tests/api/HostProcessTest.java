package dev.fovea.tests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.fovea.Detection;
import dev.fovea.Match;
import dev.fovea.Method;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.Trainer;
import dev.fovea.ViewSource;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.io.Images;
import dev.fovea.tests.Run;
import dev.fovea.tests.Toys;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The library as a guest in someone else's process. */
class HostProcessTest {
    private static final String PRESETS = "dev.fovea.tests.Toys#presets";

    private static void assertSameOnThreads(ExecutorService threads, int calls, List<Callable<Object>> kinds)
            throws Exception {
        try (threads) {
            Object[] expected = new Object[kinds.size()];
            for (int i = 0; i < expected.length; i++) {
                expected[i] = kinds.get(i).call();
            }
            List<Future<Object>> answers = threads.invokeAll(IntStream.range(0, calls)
                    .mapToObj(i -> kinds.get(i % kinds.size()))
                    .toList());
            for (int i = 0; i < calls; i++) {
                assertThat(answers.get(i).get()).isEqualTo(expected[i % expected.length]);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(PRESETS)
    void sixtyFourThreadsGetTheSingleThreadedAnswers(String preset) throws Exception {
        Recognizer shared = Toys.model(preset);
        Image part = Toys.SCENE.region(Toys.place("c"));
        assertSameOnThreads(
                Executors.newFixedThreadPool(64),
                128,
                List.of(() -> shared.detect(Toys.SCENE), () -> shared.detect(part), () -> shared.identify(part)));
        assertThat(shared.withThreads(3).detect(Toys.SCENE)).isEqualTo(shared.detect(Toys.SCENE));
    }

    @Test
    void tenThousandVirtualThreadsDoToo() throws Exception {
        Recognizer shared = Toys.model("maglap");
        assertSameOnThreads(
                Executors.newVirtualThreadPerTaskExecutor(),
                10_000,
                List.of(
                        () -> shared.detect(Toys.SCENE.region(Toys.place("a"))),
                        () -> shared.identify(Toys.SCENE.region(new Box(110, 20, 61, 47)))));
    }

    @Test
    void libraryPrintsNothingAndStartsNoThread() throws Exception {
        Run run = Run.of(Run.main(Guest.class)).succeeded();
        assertThat(run.out() + run.err()).isEmpty();
    }

    static final class Guest {
        public static void main(String[] args) throws IOException {
            for (String preset : Toys.presets()) {
                Image scene = Images.read(Images.encode(Toys.SCENE, "jpg"));
                Recognizer.load(Toys.bytes(
                                Toys.trainer(preset, Toys.VIEWS.subList(0, 1)).train()))
                        .detect(scene);
            }
            assertThat(Thread.getAllStackTraces().keySet())
                    .noneMatch(thread -> thread.getName().startsWith("fovea"));
        }
    }

    @Test
    void interruptEndsTrainingAndStaysSet() {
        AtomicInteger loaded = new AtomicInteger();
        ViewSource counted = () -> Toys.VIEWS.get(loaded.getAndIncrement());
        Trainer trainer = Toys.trainer("maglap", List.of())
                .withProgress((stage, done, total) -> Thread.currentThread().interrupt());
        Recognizer recognizer = Toys.model("maglap");
        try {
            assertThatExceptionOfType(CancellationException.class)
                    .isThrownBy(() -> trainer.addAll(List.of(counted, counted, counted)));
            assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> recognizer.detect(Toys.SCENE));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(loaded).hasValue(1);
    }

    @ParameterizedTest
    @MethodSource(PRESETS)
    void tinyThinAndFlatImagesGetADefinedResult(String preset) throws IOException {
        Recognizer recognizer = Toys.model(preset);
        for (int[] shape : new int[][] {{1, 1, 9}, {1, 4000, 200}, {4000, 1, 0}, {100, 100, 0}, {100, 100, 255}}) {
            byte[] samples = new byte[shape[0] * shape[1]];
            Arrays.fill(samples, (byte) shape[2]);
            Image image = Image.of(samples, shape[0], shape[1], PixelFormat.GRAY);
            for (Method method : recognizer.preset().identifyMethods()) {
                assertThat(recognizer.identify(image, Query.DEFAULT.withMethod(method)))
                        .extracting(Match::score)
                        .hasSize(3)
                        .allMatch(Double::isFinite);
            }
            for (Method method : recognizer.preset().detectMethods()) {
                assertThat(recognizer.detect(image, Query.DEFAULT.withMethod(method)))
                        .allMatch(found -> image.bounds().contains(found.box()) && Double.isFinite(found.score()));
            }
            Trainer trainer = recognizer.toTrainer();
            try {
                trainer.add("flat", image);
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageStartingWith("flat cannot be learned: ");
                continue;
            }
            assertThat(Recognizer.load(Toys.bytes(trainer.train())).identify(image))
                    .hasSize(4);
        }
    }

    @Test
    void badCallsSayWhatIsWrong() {
        Recognizer recognizer = Toys.model("maglap");
        Image infinite = Image.of(new float[] {1, Float.POSITIVE_INFINITY}, 1, 2, PixelFormat.GRAY);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> recognizer.detect(infinite))
                .withMessageContaining("row 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> recognizer.detect(Toys.SCENE, Query.DEFAULT.withRegion(new Box(900, 0, 5, 5))))
                .withMessageContaining("outside");
    }

    @ParameterizedTest
    @MethodSource(PRESETS)
    void layoutOfThePixelsDoesNotMatter(String preset) {
        Image scene = Toys.SCENE;
        int stride = 3 * scene.width() + 7;
        ByteBuffer bgr = ByteBuffer.allocateDirect(5 + stride * scene.height()).position(5);
        for (int y = 0; y < scene.height(); y++) {
            for (int x = 0; x < scene.width(); x++) {
                bgr.put(
                        5 + y * stride + 3 * x,
                        new byte[] {(byte) scene.blue(x, y), (byte) scene.green(x, y), (byte) scene.red(x, y)});
            }
        }
        List<Detection> found =
                Toys.model(preset).detect(Image.of(bgr, stride, scene.width(), scene.height(), PixelFormat.BGR));
        assertThat(found)
                .extracting(Detection::label, Detection::box)
                .containsExactlyInAnyOrderElementsOf(Toys.model(preset).detect(scene).stream()
                        .map(same -> tuple(same.label(), same.box()))
                        .toList());
    }
}
