package dev.fovea.bench.detect;

import dev.fovea.Detection;
import dev.fovea.Recognizer;
import dev.fovea.bench.EachBackend;
import dev.fovea.bench.Inputs;
import dev.fovea.bench.Ratio;
import dev.fovea.bench.cli.Video;
import dev.fovea.datasets.detection.CoilScenes;
import dev.fovea.datasets.detection.PoseScenes;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.image.Image;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Detection from 8-bit RGB in a Java array to results: {@code wavelet} on {@code poses}, and the default preset on
 * {@code clutter}. Every invocation takes the same scenes, because SIFT's time varies severalfold with the background.
 */
@State(Scope.Benchmark)
@Warmup(iterations = 7, time = 1, timeUnit = TimeUnit.SECONDS)
@Measurement(time = 1, timeUnit = TimeUnit.SECONDS)
@OperationsPerInvocation(SceneSuite.SCENES)
public class SceneSuite {
    static final int SCENES = 10;

    @Param({"poses", "clutter"})
    public String protocol = "";

    SceneSet set;
    List<Image> scenes;

    @Setup
    public void compose() throws IOException {
        set = protocol.equals("poses") ? PoseScenes.PLAIN.open(Inputs.options()) : CoilScenes.clutter(Inputs.options());
        scenes = IntStream.range(0, SCENES)
                .mapToObj(index -> SiftFeatures.packedRgb(set.scene(index).image()))
                .toList();
    }

    Path model() throws IOException {
        return Inputs.model(protocol, protocol.equals("poses") ? "wavelet" : "default", set::training);
    }

    @State(Scope.Benchmark)
    public static class Fovea {
        Recognizer recognizer;

        @Setup
        public void load(SceneSuite suite, EachBackend backend) throws IOException {
            recognizer = Recognizer.load(suite.model()).withBackend(backend.get());
        }
    }

    @State(Scope.Benchmark)
    public static class Piped {
        Video video;

        @Setup
        public void start(SceneSuite suite, EachBackend backend) throws IOException {
            video = new Video(suite.model(), suite.scenes, backend.get());
        }

        @TearDown
        public void stop() {
            video.close();
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        SiftDetector tuned;

        @Setup
        public void train(SceneSuite suite) {
            tuned = new SiftDetector(suite.set.training(), SiftSettings.TUNED);
        }
    }

    @State(Scope.Benchmark)
    public static class StockPeer {
        SiftDetector stock;

        @Setup
        public void train(SceneSuite suite) {
            stock = new SiftDetector(suite.set.training(), SiftSettings.STOCK);
        }
    }

    @Benchmark
    @Ratio(peer = "sift", when = "protocol=poses", vector = 20, c = 20)
    @Ratio(peer = "sift", when = "protocol=clutter", vector = 10, c = 15)
    @Ratio(peer = "stockSift")
    @Ratio(peer = "10 Hz", peerMillis = 100)
    public void fovea(Fovea fovea, Blackhole sink) {
        detectAll(fovea.recognizer::detect, sink);
    }

    @Benchmark
    @Warmup(iterations = 7, time = 2)
    @Ratio(peer = "sift", when = "protocol=poses", vector = 20, c = 20)
    @Ratio(peer = "sift", when = "protocol=clutter", vector = 10, c = 15)
    public void command(Piped piped, Blackhole sink) throws IOException {
        for (int frame = 0; frame < SCENES; frame++) {
            sink.consume(piped.video.next());
        }
    }

    @Benchmark
    @Warmup(iterations = 1, time = 1, timeUnit = TimeUnit.SECONDS)
    public void sift(Peer peer, Blackhole sink) {
        detectAll(peer.tuned::detect, sink);
    }

    @Benchmark
    @Warmup(iterations = 1, time = 1, timeUnit = TimeUnit.SECONDS)
    public void stockSift(StockPeer peer, Blackhole sink) {
        detectAll(peer.stock::detect, sink);
    }

    private void detectAll(Function<Image, List<Detection>> detector, Blackhole sink) {
        for (Image scene : scenes) {
            sink.consume(detector.apply(scene));
        }
    }
}
