package dev.fovea.bench.filter;

import static org.bytedeco.opencv.global.opencv_core.BORDER_REPLICATE;
import static org.bytedeco.opencv.global.opencv_core.CV_32F;

import dev.fovea.bench.EachBackend;
import dev.fovea.bench.OpenCv;
import dev.fovea.bench.Ratio;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.image.Plane;
import edu.mines.jtk.dsp.RecursiveGaussianFilter;
import edu.mines.jtk.util.ArrayMath;
import edu.mines.jtk.util.Parallel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Dx and Dy at σ = 2, 4 and 8. Fovea's planes are Java arrays, so its one time stands against both kinds of peer. */
public class BankSuite extends FilterSuite {
    private static final double[] SIGMAS = {2, 4, 8};

    @State(Scope.Benchmark)
    public static class Fovea {
        FilterBank bank;
        List<Plane> out;

        @Setup
        public void setUp(BankSuite suite, EachBackend backend) {
            bank = FilterBank.of(List.of(Field.DX, Field.DY), SIGMAS).withBackend(backend.get());
            out = bank.newOutputs(suite.plane.width(), suite.plane.height());
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        Picture in;
        Picture blurred;
        List<Picture> out;
        float[][] arrays;
        List<Blur> blurs;
        List<Mat> smooth;
        List<Mat> slope;
        Point centre;

        @Setup
        public void setUp(BankSuite suite) {
            in = new Picture(suite.plane);
            blurred = new Picture(suite.plane);
            out = Stream.generate(() -> new Picture(suite.plane)).limit(6).toList();
            arrays = new float[6][suite.plane.data().length];
            blurs = Arrays.stream(SIGMAS).mapToObj(Blur::new).toList();
            smooth = Arrays.stream(SIGMAS)
                    .mapToObj(sigma -> opencv_imgproc.getGaussianKernel(taps(sigma), sigma, CV_32F))
                    .toList();
            slope = smooth.stream().map(Peer::derivative).toList();
            centre = new Point(-1, -1);
        }

        private static Mat derivative(Mat gaussian) {
            Plane kernel = OpenCv.toPlane(gaussian);
            float[] taps = kernel.data();
            float variance = 0;
            for (int i = 0, x = -taps.length / 2; i < taps.length; i++, x++) {
                variance += x * x * taps[i];
            }
            for (int i = 0, x = -taps.length / 2; i < taps.length; i++, x++) {
                taps[i] *= x / variance;
            }
            return OpenCv.toMat(kernel);
        }
    }

    @State(Scope.Benchmark)
    public static class Jtk {
        float[][] in;
        float[][][] out;
        List<RecursiveGaussianFilter> filters;

        @Setup
        public void setUp(BankSuite suite) {
            Parallel.setParallel(false);
            in = ArrayMath.reshape(suite.plane.width(), suite.plane.height(), suite.plane.data());
            out = new float[6][suite.plane.height()][suite.plane.width()];
            filters = Arrays.stream(SIGMAS)
                    .mapToObj(sigma -> new RecursiveGaussianFilter(sigma, RecursiveGaussianFilter.Method.DERICHE))
                    .toList();
        }
    }

    @Benchmark
    @Ratio(peer = "sepFilter2D", vector = 3, c = 4.5)
    @Ratio(peer = "sepFilter2DOnArrays")
    @Ratio(peer = "blurThenDifferences", vector = 2, c = 3)
    @Ratio(peer = "minesJtk", scalar = 1, vector = 10, c = 15)
    public void fovea(Fovea fovea) {
        fovea.bank.apply(plane, fovea.out);
    }

    @Benchmark
    public void sepFilter2D(Peer peer) {
        for (int i = 0; i < 6; i++) {
            Mat alongX = (i % 2 == 0 ? peer.slope : peer.smooth).get(i / 2);
            Mat alongY = (i % 2 == 0 ? peer.smooth : peer.slope).get(i / 2);
            opencv_imgproc.sepFilter2D(
                    peer.in.mat, peer.out.get(i).mat, CV_32F, alongX, alongY, peer.centre, 0, BORDER_REPLICATE);
        }
    }

    @Benchmark
    public void sepFilter2DOnArrays(Peer peer) {
        peer.in.pixels.put(plane.data());
        sepFilter2D(peer);
        for (int i = 0; i < 6; i++) {
            peer.out.get(i).pixels.get(peer.arrays[i]);
        }
    }

    @Benchmark
    public void blurThenDifferences(Peer peer) {
        for (int i = 0; i < 3; i++) {
            peer.blurs.get(i).apply(peer.in, peer.blurred);
            opencv_imgproc.Sobel(peer.blurred.mat, peer.out.get(2 * i).mat, CV_32F, 1, 0, 1, 0.5, 0, BORDER_REPLICATE);
            opencv_imgproc.Sobel(
                    peer.blurred.mat, peer.out.get(2 * i + 1).mat, CV_32F, 0, 1, 1, 0.5, 0, BORDER_REPLICATE);
        }
    }

    @Benchmark
    public void minesJtk(Jtk jtk) {
        for (int i = 0; i < 3; i++) {
            jtk.filters.get(i).apply10(jtk.in, jtk.out[2 * i]);
            jtk.filters.get(i).apply01(jtk.in, jtk.out[2 * i + 1]);
        }
    }
}
