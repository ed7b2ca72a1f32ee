package dev.fovea.bench.detect;

import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;

import dev.fovea.image.Affine;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Point;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.KeyPoint;
import org.bytedeco.opencv.opencv_core.KeyPointVector;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point2f;
import org.bytedeco.opencv.opencv_core.Point2fVector;
import org.bytedeco.opencv.opencv_core.Size;
import org.bytedeco.opencv.opencv_features2d.SIFT;

/** OpenCV's SIFT with reused buffers. Not thread-safe. */
final class SiftFeatures {
    /** Larger photos are shrunk to this side, as nobody would run SIFT on 12 megapixels. */
    private static final int MAX_SIDE = 1600;

    private final SIFT sift;
    private final Mat color = new Mat();
    private final Mat grey = new Mat();
    private final Mat small = new Mat();
    private final Mat everywhere = new Mat();
    private final KeyPointVector keyPoints = new KeyPointVector();
    private final Point2fVector places = new Point2fVector();

    /** A row for each of the points that were last found. */
    final Mat descriptors = new Mat();

    SiftFeatures(SiftSettings settings) {
        sift = SIFT.create(0, 3, settings.contrast, settings.edge, 1.6, false);
    }

    /** Returns the key points of a scene, in its pixels. */
    List<Point> find(Image image) {
        load(image);
        double shrink = (double) MAX_SIDE / Math.max(image.width(), image.height());
        if (shrink >= 1) {
            return detect(grey, everywhere);
        }
        try (Size any = new Size()) {
            opencv_imgproc.resize(grey, small, any, shrink, shrink, opencv_imgproc.INTER_AREA);
        }
        return Affine.scaling(1 / shrink, 1 / shrink).apply(detect(small, everywhere));
    }

    /** Returns the key points on an object. */
    List<Point> find(Image image, Mask mask) {
        load(image);
        byte[] inside = new byte[mask.width() * mask.height()];
        for (int i = 0; i < inside.length; i++) {
            inside[i] = (byte) (mask.contains(i % mask.width(), i / mask.width()) ? 255 : 0);
        }
        try (Mat where = new Mat(mask.height(), mask.width(), CV_8U)) {
            where.data().put(inside);
            return detect(grey, where);
        }
    }

    private void load(Image image) {
        color.create(image.height(), image.width(), CV_8UC3);
        color.data().put((byte[]) packedRgb(image).samples());
        opencv_imgproc.cvtColor(color, grey, opencv_imgproc.COLOR_RGB2GRAY);
    }

    /** Returns an image as 8-bit RGB that fills its array, which is the image itself if it is already so. */
    static Image packedRgb(Image image) {
        int size = 3 * image.width() * image.height();
        if (image.format() == PixelFormat.RGB && image.samples() instanceof byte[] bytes && bytes.length == size) {
            return image;
        }
        byte[] rgb = new byte[size];
        for (int y = 0, at = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                rgb[at++] = (byte) Math.round(image.red(x, y));
                rgb[at++] = (byte) Math.round(image.green(x, y));
                rgb[at++] = (byte) Math.round(image.blue(x, y));
            }
        }
        return Image.of(rgb, image.width(), image.height(), PixelFormat.RGB);
    }

    private List<Point> detect(Mat image, Mat mask) {
        sift.detectAndCompute(image, mask, keyPoints, descriptors);
        float[] coordinates = new float[2 * (int) keyPoints.size()];
        if (coordinates.length > 0) {
            // One copy of all the coordinates, in place of three native calls for each point.
            KeyPoint.convert(keyPoints, places);
            Point2f first = places.get(0);
            new FloatPointer(first).capacity(coordinates.length).get(coordinates);
        }
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < coordinates.length; i += 2) {
            points.add(new Point(coordinates[i] + 0.5, coordinates[i + 1] + 0.5));
        }
        return points;
    }
}
