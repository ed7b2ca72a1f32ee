package dev.fovea.bench.histogram;

import dev.fovea.bench.EachBackend;
import dev.fovea.bench.Ratio;
import dev.fovea.histogram.Descriptor;
import dev.fovea.histogram.Histogram;
import dev.fovea.image.Plane;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.SparseMat;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Builds a six-dimensional histogram from the responses of a 128×128 view, taking twenty objects in turn. */
@State(Scope.Benchmark)
@Warmup(iterations = 6, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class CountSuite {
    List<List<Plane>> views;
    private int turn;

    @Setup
    public void filterViews() throws IOException {
        views = CoilResponses.of(20, degrees -> degrees == 0).toList();
    }

    private int next() {
        return turn++ % views.size();
    }

    @State(Scope.Benchmark)
    public static class Fovea {
        Descriptor descriptor;

        @Setup
        public void setUp(EachBackend backend) {
            descriptor = CoilResponses.DESCRIPTOR.withBackend(backend.get());
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        final CoilResponses.Counter counter = new CoilResponses.Counter();
        final SparseMat out = new SparseMat();
        List<Mat> views;

        @Setup
        public void setUp(CountSuite suite) {
            views = suite.views.stream().map(CoilResponses::toMat).toList();
        }
    }

    @Benchmark
    @Ratio(peer = "calcHist", vector = 4, c = 4)
    public Histogram fovea(Fovea fovea) {
        return fovea.descriptor.count(views.get(next()));
    }

    @Benchmark
    public SparseMat calcHist(Peer peer) {
        return peer.counter.count(peer.views.get(next()), peer.out);
    }
}
