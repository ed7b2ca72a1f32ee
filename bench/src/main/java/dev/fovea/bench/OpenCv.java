package dev.fovea.bench;

import static org.bytedeco.opencv.global.opencv_core.CV_32F;

import dev.fovea.image.Plane;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.opencv_core.Mat;

/** Sets OpenCV up as a peer, and moves pixels to and from it. */
public final class OpenCv {
    private OpenCv() {}

    /** Keeps OpenCV on the calling thread, like Fovea. */
    public static void useOneThread() {
        opencv_core.setNumThreads(1);
    }

    public static Mat toMat(Plane plane) {
        Mat mat = new Mat(plane.height(), plane.width(), CV_32F);
        new FloatPointer(mat.data()).put(plane.toArray());
        return mat;
    }

    public static Plane toPlane(Mat mat) {
        Plane plane = Plane.create(mat.cols(), mat.rows());
        new FloatPointer(mat.data()).get(plane.data());
        return plane;
    }
}
