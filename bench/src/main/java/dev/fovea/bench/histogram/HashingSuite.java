package dev.fovea.bench.histogram;

import dev.fovea.Detection;
import dev.fovea.Recognizer;
import dev.fovea.bench.EachBackend;
import dev.fovea.bench.Inputs;
import dev.fovea.bench.Ratio;
import dev.fovea.bench.cli.Video;
import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.scene.Backgrounds;
import dev.fovea.datasets.scene.SceneComposer;
import dev.fovea.datasets.scene.Sprite;
import dev.fovea.image.Image;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Hashes 8-bit RGB frames of 512×512, from pixels to detections, against 100 objects × 18 views. Sixteen different
 * scenes take turns, so that the cache does not hold just the cells of one.
 */
@State(Scope.Benchmark)
@Warmup(iterations = 6, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 700, timeUnit = TimeUnit.MILLISECONDS)
public class HashingSuite {
    private static final int FRAMES = 16;
    private static final int SIDE = 512;
    private static final int OBJECTS_IN_FRAME = 5;

    Path model;
    List<Image> frames;
    private int turn;

    @Setup
    public void setUp() throws IOException {
        Options options = Inputs.options();
        Coil coil = Coil.coil100(options.data());
        List<Coil.Shot> seen = coil.shots(object -> true, degrees -> degrees % 20 == 0);
        model = Inputs.model(
                "hashing", "maglap", () -> seen.stream().map(coil::view).toList());
        List<Coil.Shot> unseen = coil.shots(object -> true, degrees -> degrees % 20 != 0);
        Backgrounds backgrounds = Backgrounds.open(options.data());
        frames = IntStream.range(0, FRAMES)
                .mapToObj(i -> {
                    Random random = options.random(i);
                    SceneComposer scene = new SceneComposer(backgrounds.crop(SIDE, SIDE, random), random);
                    random.ints(OBJECTS_IN_FRAME, 0, unseen.size())
                            .forEach(shot -> scene.scatter(Sprite.of(coil.cutOut(unseen.get(shot))), 0.7));
                    return scene.finish("frame " + i, label -> true).image();
                })
                .toList();
    }

    @State(Scope.Benchmark)
    public static class Library {
        Recognizer recognizer;

        @Setup
        public void load(HashingSuite suite, EachBackend backend) throws IOException {
            recognizer = Recognizer.load(suite.model).withBackend(backend.get());
        }
    }

    @State(Scope.Benchmark)
    public static class Piped {
        Video video;

        @Setup
        public void start(HashingSuite suite, EachBackend backend) throws IOException {
            video = new Video(suite.model, suite.frames, backend.get());
        }

        @TearDown
        public void stop() {
            video.close();
        }
    }

    @Benchmark
    @Ratio(peer = "10 Hz", peerMillis = 100, scalar = 1, vector = 40, c = 60)
    public List<Detection> fovea(Library library) {
        return library.recognizer.detect(frames.get(turn++ % FRAMES));
    }

    @Benchmark
    @Warmup(iterations = 7, time = 2)
    @Ratio(peer = "10 Hz", peerMillis = 100, c = 40)
    public String command(Piped piped) throws IOException {
        return piped.video.next();
    }
}
