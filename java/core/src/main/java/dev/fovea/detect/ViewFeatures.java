package dev.fovea.detect;

import static dev.fovea.kernel.DetectKernels.DIMENSIONS;

import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Point;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The descriptors of one view, seen at several tilts and sizes and on several backdrops. They are
 * sorted, so that those taken back out of an index equal those that went in.
 *
 * @param frames {@link #FRAME} half-precision floats for each: its place in object coordinates, and the matrix from
 *     those to its own axes
 */
record ViewFeatures(Warps warps, byte[] descriptors, short[] frames) {
    static final int FRAME = 6;

    /** A keypoint is kept within this many of its level's pixels of the object, if the object spans at least so many. */
    private static final float NEAR = 1.5f;

    private static final float COARSEST = 3;

    /** The backdrop around the object, relative to the root of its area. */
    private static final float MARGIN = 0.25f;

    int size() {
        return frames.length / FRAME;
    }

    /** Sorts some descriptors, given in any order with their frames. */
    static ViewFeatures sorted(Warps warps, byte[] descriptors, short[] frames) {
        Comparator<Integer> byFrame =
                (a, b) -> Arrays.compare(frames, FRAME * a, FRAME * (a + 1), frames, FRAME * b, FRAME * (b + 1));
        Comparator<Integer> byDescriptor = (a, b) -> Arrays.compare(
                descriptors, DIMENSIONS * a, DIMENSIONS * (a + 1), descriptors, DIMENSIONS * b, DIMENSIONS * (b + 1));
        int[] order = IntStream.range(0, frames.length / FRAME)
                .boxed()
                .sorted(byFrame.thenComparing(byDescriptor))
                .mapToInt(Integer::intValue)
                .toArray();
        ViewFeatures sorted = new ViewFeatures(warps, new byte[DIMENSIONS * order.length], new short[frames.length]);
        for (int i = 0; i < order.length; i++) {
            System.arraycopy(descriptors, DIMENSIONS * order[i], sorted.descriptors, DIMENSIONS * i, DIMENSIONS);
            System.arraycopy(frames, FRAME * order[i], sorted.frames, FRAME * i, FRAME);
        }
        return sorted;
    }

    /** Describes a view. */
    static ViewFeatures of(Portrait portrait, Warps warps, Engine engine) {
        Image picture = portrait.picture().unpack();
        Map<Integer, Level> byBackdrop = new HashMap<>();
        List<Keypoints> found = new ArrayList<>();
        List<Affine> toObject = new ArrayList<>();
        for (int i = 0; i < warps.count(); i++) {
            Affine warp = warps.map(i);
            double unit = warp.scale() * portrait.toPicture().scale();
            Box box = Box.around(warp.apply(corners(picture))).grown(4 + (int) (MARGIN * unit));
            Affine toPicture = Affine.translation(box.x(), box.y()).then(warp.inverse());
            Level framed = byBackdrop.computeIfAbsent(
                    warps.backdrop(i, portrait.backdrop()), color -> Pyramid.base(framed(picture, color), engine));
            Level base = Level.blank(box.width(), box.height(), 1, 0.5);
            Pyramid.resample(framed, base, toPicture.then(Affine.translation(1, 1)), engine);
            Pyramid pyramid = new Pyramid(base, engine);
            found.add(KeypointFinder.inView(
                    pyramid,
                    (x, y, step) -> COARSEST * step < unit && touches(picture, toPicture, x, y, NEAR * step),
                    engine));
            toObject.add(toPicture.then(portrait.toPicture().inverse()));
        }
        Keypoints all = Keypoints.joined(found);
        short[] frames = new short[FRAME * all.size()];
        for (int i = 0, at = 0; i < warps.count(); i++) {
            Keypoints some = found.get(i);
            for (int k = 0; k < some.size(); k++) {
                Affine place = new Affine(
                                some.axisX(k), -some.axisY(k), some.x(k), some.axisY(k), some.axisX(k), some.y(k))
                        .then(toObject.get(i));
                Affine back = place.inverse();
                for (double value : new double[] {place.tx(), place.ty(), back.xx(), back.xy(), back.yx(), back.yy()}) {
                    frames[at++] = Float.floatToFloat16((float) value);
                }
            }
        }
        return sorted(warps, all.descriptors(), frames);
    }

    private static List<Point> corners(Image picture) {
        return List.of(
                new Point(0, 0),
                new Point(picture.width(), 0),
                new Point(0, picture.height()),
                new Point(picture.width(), picture.height()));
    }

    private static boolean touches(Image picture, Affine toPicture, float x, float y, double reach) {
        for (int i = 0; i < 5; i++) {
            double u = x + (i == 1 ? reach : i == 2 ? -reach : 0);
            double v = y + (i == 3 ? reach : i == 4 ? -reach : 0);
            int column = (int) Math.floor(toPicture.x(u, v));
            int row = (int) Math.floor(toPicture.y(u, v));
            if (column >= 0
                    && row >= 0
                    && column < picture.width()
                    && row < picture.height()
                    && picture.alpha(column, row) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Puts a picture on a backdrop that reaches a pixel further each way, which sampling then repeats. */
    private static Image framed(Image picture, int backdrop) {
        int width = picture.width() + 2;
        byte[] rgba = (byte[]) picture.samples();
        byte[] rgb = new byte[3 * width * (picture.height() + 2)];
        for (int at = 0; at < rgb.length; at += 3) {
            rgb[at] = (byte) (backdrop >> 16);
            rgb[at + 1] = (byte) (backdrop >> 8);
            rgb[at + 2] = (byte) backdrop;
        }
        for (int y = 1, from = 0; y <= picture.height(); y++) {
            for (int at = 3 * (y * width + 1), end = at + 3 * picture.width(); at < end; at += 3, from += 4) {
                if (rgba[from + 3] != 0) {
                    rgb[at] = rgba[from];
                    rgb[at + 1] = rgba[from + 1];
                    rgb[at + 2] = rgba[from + 2];
                }
            }
        }
        return Image.of(rgb, width, picture.height() + 2, PixelFormat.RGB);
    }
}
