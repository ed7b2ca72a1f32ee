package dev.fovea.bench;

import static org.junit.jupiter.api.Assumptions.abort;

/** Names and skips a test when OpenCV cannot load, unless the build is strict. */
public final class Peers {
    private Peers() {}

    public static void requireOpenCv() {
        try {
            OpenCv.useOneThread();
            org.bytedeco.javacpp.Loader.load(org.bytedeco.opencv.global.opencv_features2d.class);
        } catch (LinkageError e) {
            if (Boolean.getBoolean("fovea.strict")) {
                throw e;
            }
            String reason = "Skipped: OpenCV does not load here (it needs Linux on x86-64 and libgtk2.0-0): " + e;
            System.err.println(reason);
            abort(reason);
        }
    }
}
