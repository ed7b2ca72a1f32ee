package dev.fovea.bench.filter;

import dev.fovea.bench.Inputs;
import dev.fovea.bench.OpenCv;
import dev.fovea.image.Plane;
import java.util.concurrent.TimeUnit;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What the filter suites share: a float picture in each side's own type. */
@State(Scope.Benchmark)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 200, timeUnit = TimeUnit.MILLISECONDS)
public abstract class FilterSuite {
    @Param({"128x128", "512x512", "1920x1080", "1001x667"})
    public String size = "";

    Plane plane;

    @Setup
    public void makePicture() {
        plane = Inputs.plane(size);
    }

    /** Returns the width of a kernel that reaches 4σ each way. */
    static int taps(double sigma) {
        return 2 * (int) Math.ceil(4 * sigma) + 1;
    }

    /** The picture as OpenCV holds it. */
    static final class Picture {
        final Mat mat;
        final FloatPointer pixels;

        Picture(Plane plane) {
            OpenCv.useOneThread();
            mat = OpenCv.toMat(plane);
            pixels = new FloatPointer(mat.data());
        }
    }

    /** OpenCV's Gaussian blur at one σ. */
    static final class Blur {
        private final double sigma;
        private final Size kernel;

        Blur(double sigma) {
            this.sigma = sigma;
            this.kernel = new Size(taps(sigma), taps(sigma));
        }

        void apply(Picture in, Picture out) {
            opencv_imgproc.GaussianBlur(
                    in.mat, out.mat, kernel, sigma, sigma, opencv_core.BORDER_REPLICATE, opencv_core.ALGO_HINT_DEFAULT);
        }
    }
}
