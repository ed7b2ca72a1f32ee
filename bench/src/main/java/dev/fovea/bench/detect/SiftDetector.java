package dev.fovea.bench.detect;

import static org.bytedeco.opencv.global.opencv_core.CV_32FC2;

import dev.fovea.Detection;
import dev.fovea.View;
import dev.fovea.bench.OpenCv;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Point;
import dev.fovea.segment.Cutout;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.global.opencv_calib3d;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_flann.Index;
import org.bytedeco.opencv.opencv_flann.KDTreeIndexParams;

/**
 * The detector that one would build on OpenCV: SIFT, one FLANN forest over all views, a ratio test against the nearest
 * other object, and RANSAC for a similarity in each view. It trains on Fovea's own cut-outs, so that it sees no more
 * backdrop than Fovea does. A detection's score is its number of inliers. Not thread-safe.
 */
final class SiftDetector {
    private static final int TREES = 4;
    private static final int NEIGHBOURS = 6;
    private static final double RATIO = 0.8;
    private static final int MIN_INLIERS = 3;

    /** The tolerance of RANSAC, as a share of the scene's longer side. */
    private static final double TOLERANCE = 0.01;

    private static final int MAX_ITERATIONS = 500;
    private static final double MAX_SCALE = 8;

    private final SiftFeatures features;
    private final List<Known> views = new ArrayList<>();
    private final List<KeyPoint> keyPoints = new ArrayList<>();
    /** The forest points into this. */
    private final Mat descriptors = new Mat();

    private final Index forest;
    private final Mat nearest = new Mat();
    private final Mat distances = new Mat();

    private record Known(String label, OptionalDouble angle, List<Point> outline) {}

    private record KeyPoint(int view, Point place) {}

    private record Pair(Point model, Point scene) {}

    private record Found(Detection detection, List<Point> inliers) {}

    SiftDetector(List<View> training, SiftSettings settings) {
        OpenCv.useOneThread();
        features = new SiftFeatures(settings);
        for (View view : training) {
            Cutout cutout = Cutout.of(view, Engine.standard());
            List<Point> points = features.find(cutout.image(), cutout.mask());
            points.forEach(point -> keyPoints.add(new KeyPoint(views.size(), point)));
            if (!points.isEmpty()) {
                descriptors.push_back(features.descriptors);
            }
            views.add(new Known(
                    view.label(), view.viewpoint().angle(), cutout.mask().outline()));
        }
        opencv_core.setRNGSeed(1);
        forest = new Index(descriptors, new KDTreeIndexParams(TREES));
    }

    List<Detection> detect(Image scene) {
        List<Found> candidates = new ArrayList<>();
        match(features.find(scene)).forEach((view, pairs) -> {
            // Each copy of an object takes its inliers away, and the rest are tried again.
            for (Optional<Found> found = fit(view, pairs, scene); found.isPresent(); found = fit(view, pairs, scene)) {
                candidates.add(found.get());
            }
        });
        candidates.sort(Comparator.comparingDouble(found -> -found.detection.score()));
        List<Detection> kept = new ArrayList<>();
        for (Found candidate : candidates) {
            if (kept.stream().noneMatch(better -> explains(better, candidate))) {
                kept.add(candidate.detection);
            }
        }
        return kept;
    }

    private static boolean explains(Detection better, Found other) {
        boolean same = better.label().equals(other.detection.label());
        long inside = other.inliers.stream().filter(better.box()::contains).count();
        return better.box().overlap(other.detection.box()) > (same ? 0.3 : 0.5)
                || (same && 2 * inside > other.inliers.size());
    }

    /** Returns each view's matches. A point may match several views of one object, but each only once. */
    private Map<Integer, List<Pair>> match(List<Point> points) {
        Map<Integer, List<Pair>> byView = new TreeMap<>();
        int count = Math.min(NEIGHBOURS, keyPoints.size());
        if (points.isEmpty() || count < 2) {
            return byView;
        }
        // FLANN's default of 32 checks. These bindings free any SearchParams that they are given, and then free it
        // again.
        forest.knnSearch(features.descriptors, nearest, distances, count);
        int[] indices = new int[points.size() * count];
        float[] squares = new float[indices.length];
        new IntPointer(nearest.data()).get(indices);
        new FloatPointer(distances.data()).get(squares);
        for (int point = 0; point < points.size(); point++) {
            int first = point * count;
            int rival = first + 1;
            while (rival < first + count - 1 && label(indices[rival]).equals(label(indices[first]))) {
                rival++;
            }
            for (int i = first; i < rival && squares[i] < RATIO * RATIO * squares[rival]; i++) {
                KeyPoint known = keyPoints.get(indices[i]);
                List<Pair> pairs = byView.computeIfAbsent(known.view, view -> new ArrayList<>());
                if (pairs.isEmpty() || !pairs.getLast().scene.equals(points.get(point))) {
                    pairs.add(new Pair(known.place, points.get(point)));
                }
            }
        }
        return byView;
    }

    private String label(int keyPoint) {
        return views.get(keyPoints.get(keyPoint).view).label;
    }

    /** Finds the similarity that most pairs agree on, and removes those pairs. */
    @SuppressWarnings("try") // the scope frees the matrices that are made inside it
    private Optional<Found> fit(int view, List<Pair> pairs, Image scene) {
        if (pairs.size() < MIN_INLIERS) {
            return Optional.empty();
        }
        double[] m = new double[6];
        byte[] agrees = new byte[pairs.size()];
        try (PointerScope scope = new PointerScope()) {
            Mat inliers = new Mat();
            Mat similarity = opencv_calib3d.estimateAffinePartial2D(
                    toMat(pairs.stream().map(Pair::model).toList()),
                    toMat(pairs.stream().map(Pair::scene).toList()),
                    inliers,
                    opencv_calib3d.RANSAC,
                    TOLERANCE * Math.max(scene.width(), scene.height()),
                    MAX_ITERATIONS,
                    0.99,
                    10);
            if (similarity.empty()) {
                return Optional.empty();
            }
            new DoublePointer(similarity.data()).get(m);
            inliers.data().get(agrees);
        }
        List<Pair> agreeing = new ArrayList<>();
        for (int i = agrees.length - 1; i >= 0; i--) {
            if (agrees[i] != 0) {
                agreeing.add(pairs.remove(i));
            }
        }
        if (agreeing.size() < MIN_INLIERS) {
            return Optional.empty();
        }
        Affine map = new Affine(m[0], m[1], m[2], m[3], m[4], m[5]);
        // Many scene points that match one model point agree on a collapsed object.
        long distinct = agreeing.stream().map(Pair::model).distinct().count();
        if (distinct < MIN_INLIERS || !(map.scale() > 1 / MAX_SCALE && map.scale() < MAX_SCALE)) {
            return fit(view, pairs, scene);
        }
        return Optional.of(new Found(
                detection(views.get(view), map, distinct, scene.bounds()),
                agreeing.stream().map(Pair::scene).toList()));
    }

    private static Mat toMat(List<Point> points) {
        float[] coordinates = new float[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            coordinates[2 * i] = (float) points.get(i).x();
            coordinates[2 * i + 1] = (float) points.get(i).y();
        }
        Mat mat = new Mat(points.size(), 1, CV_32FC2);
        new FloatPointer(mat.data()).put(coordinates);
        return mat;
    }

    private static Detection detection(Known view, Affine map, long inliers, Box frame) {
        List<Point> outline = map.apply(view.outline);
        Box box = Box.around(outline);
        OptionalDouble none = OptionalDouble.empty();
        return new Detection(
                view.label,
                (double) inliers,
                box.intersection(frame),
                box.center(),
                outline,
                OptionalDouble.of(map.degrees()),
                none,
                view.angle,
                none,
                none,
                Optional.empty());
    }
}
