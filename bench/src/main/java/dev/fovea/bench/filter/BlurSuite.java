package dev.fovea.bench.filter;

import dev.fovea.bench.EachBackend;
import dev.fovea.bench.Ratio;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.image.Plane;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Gaussian blur. */
public class BlurSuite extends FilterSuite {
    @Param({"1", "2", "4", "8", "16"})
    public int sigma;

    @State(Scope.Benchmark)
    public static class Fovea {
        FilterBank bank;
        List<Plane> out;

        @Setup
        public void setUp(BlurSuite suite, EachBackend backend) {
            bank = FilterBank.of(Field.SMOOTH, suite.sigma).withBackend(backend.get());
            out = bank.newOutputs(suite.plane.width(), suite.plane.height());
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        Picture in;
        Picture out;
        Blur blur;

        @Setup
        public void setUp(BlurSuite suite) {
            in = new Picture(suite.plane);
            out = new Picture(suite.plane);
            blur = new Blur(suite.sigma);
        }
    }

    @Benchmark
    @Ratio(
            peer = "gaussianBlur",
            when = {"sigma=1", "sigma=2"},
            vector = 1,
            c = 1.5)
    @Ratio(peer = "gaussianBlur", when = "sigma=4", vector = 2, c = 3)
    @Ratio(peer = "gaussianBlur", when = "sigma=8", vector = 4, c = 6)
    @Ratio(peer = "gaussianBlur", when = "sigma=16", vector = 8, c = 12)
    public void fovea(Fovea fovea) {
        fovea.bank.apply(plane, fovea.out);
    }

    @Benchmark
    public void gaussianBlur(Peer peer) {
        peer.blur.apply(peer.in, peer.out);
    }
}
