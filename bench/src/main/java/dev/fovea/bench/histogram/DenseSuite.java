package dev.fovea.bench.histogram;

import dev.fovea.Backend;
import dev.fovea.bench.EachBackend;
import dev.fovea.bench.OpenCv;
import dev.fovea.bench.Ratio;
import dev.fovea.histogram.DenseHistogram;
import dev.fovea.histogram.Measure;
import dev.fovea.image.Plane;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Compares two dense histograms of 32,768 bins, half of which are empty. */
@State(Scope.Benchmark)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class DenseSuite {
    private static final int BINS = 32_768;

    @Param({"INTERSECTION", "CHI2"})
    public String measure = "";

    private final DenseHistogram query = random(1);
    private final DenseHistogram model = random(2);

    private static DenseHistogram random(long seed) {
        Random random = new Random(seed);
        float[] counts = new float[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            counts[bin] = Math.max(0, random.nextInt(-100, 100));
        }
        return DenseHistogram.of(counts);
    }

    @State(Scope.Benchmark)
    public static class Fovea {
        Backend backend;
        Measure measure;

        @Setup
        public void setUp(DenseSuite suite, EachBackend each) {
            backend = each.get();
            measure = Measure.valueOf(suite.measure);
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        Mat query;
        Mat model;
        int method;

        @Setup
        public void setUp(DenseSuite suite) {
            OpenCv.useOneThread();
            query = toMat(suite.query);
            model = toMat(suite.model);
            method = MatchSuite.method(suite.measure);
        }

        private static Mat toMat(DenseHistogram histogram) {
            Plane shares = Plane.create(BINS, 1);
            for (int bin = 0; bin < BINS; bin++) {
                shares.set(bin, 0, histogram.share(bin));
            }
            return OpenCv.toMat(shares);
        }
    }

    @Benchmark
    @Ratio(peer = "compareHist", vector = 2, c = 2)
    public double fovea(Fovea fovea) {
        return query.compare(model, fovea.measure, fovea.backend);
    }

    @Benchmark
    public double compareHist(Peer peer) {
        return opencv_imgproc.compareHist(peer.query, peer.model, peer.method);
    }
}
