package dev.fovea.bench.histogram;

import dev.fovea.HistogramPreset;
import dev.fovea.bench.Inputs;
import dev.fovea.bench.OpenCv;
import dev.fovea.datasets.Coil;
import dev.fovea.filter.FilterBank;
import dev.fovea.histogram.Axis;
import dev.fovea.histogram.Descriptor;
import dev.fovea.image.Image;
import dev.fovea.image.Plane;
import java.io.IOException;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.SparseMat;

/** The six Dx-Dy responses of COIL-100's views, and OpenCV's way to count them. */
final class CoilResponses {
    static final Descriptor DESCRIPTOR = HistogramPreset.dxdy().tables().getFirst();

    private static final List<Axis> AXES = DESCRIPTOR.axes();
    private static final FilterBank BANK =
            FilterBank.of(AXES.stream().map(Axis::field).toList()).scaleNormalized();

    private CoilResponses() {}

    static Stream<List<Plane>> of(int objects, IntPredicate degrees) throws IOException {
        Coil coil = Coil.coil100(Inputs.options().data());
        return coil.shots(object -> object <= objects, degrees).stream()
                .map(shot -> of(coil.view(shot).image()));
    }

    /** Returns the responses to an image, clamped, since OpenCV drops what is out of range. */
    static List<Plane> of(Image image) {
        List<Plane> responses = BANK.apply(image);
        for (int axis = 0; axis < AXES.size(); axis++) {
            float[] values = responses.get(axis).data();
            float low = (float) AXES.get(axis).min() + 1;
            float high = (float) AXES.get(axis).max() - 1;
            for (int i = 0; i < values.length; i++) {
                values[i] = Math.clamp(values[i], low, high);
            }
        }
        return responses;
    }

    static Mat toMat(List<Plane> responses) {
        Mat merged = new Mat();
        opencv_core.merge(new MatVector(responses.stream().map(OpenCv::toMat).toArray(Mat[]::new)), merged);
        return merged;
    }

    /** OpenCV's sparse {@code calcHist}, with its arguments made once. */
    static final class Counter {
        private final IntPointer channels = new IntPointer(0, 1, 2, 3, 4, 5);
        private final IntPointer bins =
                new IntPointer(AXES.stream().mapToInt(Axis::bins).toArray());
        private final PointerPointer<FloatPointer> ranges = new PointerPointer<>(AXES.stream()
                .map(axis -> new FloatPointer((float) axis.min(), (float) axis.max()))
                .toArray(FloatPointer[]::new));
        private final Mat noMask = new Mat();

        Counter() {
            OpenCv.useOneThread();
        }

        SparseMat count(Mat responses, SparseMat out) {
            opencv_imgproc.calcHist(responses, 1, channels, noMask, out, AXES.size(), bins, ranges, true, false);
            return out;
        }

        SparseMat shares(List<Plane> responses) {
            SparseMat shares = new SparseMat();
            opencv_core.normalize(count(toMat(responses), new SparseMat()), shares, 1, opencv_core.NORM_L1);
            return shares;
        }
    }
}
