package dev.fovea.bench.histogram;

import dev.fovea.bench.EachBackend;
import dev.fovea.bench.Ratio;
import dev.fovea.histogram.Descriptor;
import dev.fovea.histogram.Histogram;
import dev.fovea.histogram.HistogramIndex;
import dev.fovea.histogram.Measure;
import dev.fovea.image.Plane;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.SparseMat;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Compares an unseen view's sparse histogram with those of 100 objects × 10 views, taking ten queries in turn. */
@State(Scope.Benchmark)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class MatchSuite {
    private static final int OBJECTS = 100;
    private static final int VIEWS = 10;
    private static final int QUERIES = 10;

    @Param({"INTERSECTION", "CHI2"})
    public String measure = "";

    private int turn;

    Stream<List<Plane>> models() throws IOException {
        return CoilResponses.of(OBJECTS, degrees -> degrees % 30 == 0 && degrees < 30 * VIEWS);
    }

    Stream<List<Plane>> queries() throws IOException {
        return CoilResponses.of(QUERIES, degrees -> degrees == 10);
    }

    /** Returns OpenCV's name for a measure. Its symmetric χ² is twice ours. */
    static int method(String measure) {
        return Measure.valueOf(measure) == Measure.CHI2
                ? opencv_imgproc.HISTCMP_CHISQR_ALT
                : opencv_imgproc.HISTCMP_INTERSECT;
    }

    @State(Scope.Benchmark)
    public static class Fovea {
        HistogramIndex index;
        List<Histogram> queries;

        @Setup
        public void setUp(MatchSuite suite, EachBackend backend) throws IOException {
            Descriptor descriptor = CoilResponses.DESCRIPTOR.withBackend(backend.get());
            index = HistogramIndex.of(suite.models().map(descriptor::count).toList());
            queries = suite.queries().map(descriptor::count).toList();
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        List<SparseMat> models;
        List<SparseMat> queries;

        @Setup
        public void setUp(MatchSuite suite) throws IOException {
            CoilResponses.Counter counter = new CoilResponses.Counter();
            models = suite.models().map(counter::shares).toList();
            queries = suite.queries().map(counter::shares).toList();
        }
    }

    /** Walking the index is scattered work, so it is the same plain Java on every back end. */
    @Benchmark
    @Ratio(peer = "compareHist", vector = 20, c = 20)
    public double[] fovea(Fovea fovea) {
        return fovea.index.compare(fovea.queries.get(turn++ % QUERIES), Measure.valueOf(measure));
    }

    @Benchmark
    public double[] compareHist(Peer peer) {
        SparseMat query = peer.queries.get(turn++ % QUERIES);
        int method = method(measure);
        return peer.models.stream()
                .mapToDouble(model -> opencv_imgproc.compareHist(query, model, method))
                .toArray();
    }
}
