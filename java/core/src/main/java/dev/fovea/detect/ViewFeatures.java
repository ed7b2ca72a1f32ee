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
import java.util.List;

/**
 * The descriptors of one view, seen at several tilts and sizes and on several backdrops.
 *
 * @param frames {@link #FRAME} half-precision floats for each: its place in object coordinates, and the matrix from
 *     those to its own axes
 */
record ViewFeatures(byte[] descriptors, short[] frames) {
    static final int FRAME = 6;

    /** An object's views share this many warps, and a model's views the next many, within the limits for a view. */
    private static final int WARPS_AN_OBJECT = 48;

    private static final int WARPS_A_MODEL = 1600;

    private static final int FEWEST_WARPS = 2;
    private static final int MOST_WARPS = 16;

    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    /** How much the strongest warp squashes one direction. */
    private static final double TILT = 1.7;

    private static final int[] GREYS = {0x808080, 0x303030, 0xd0d0d0};

    /** A keypoint is kept within this many of its level's pixels of the object, if the object spans at least so many. */
    private static final float NEAR = 1.5f;

    private static final float COARSEST = 3;

    /** The backdrop around the object, relative to the root of its area. */
    private static final float MARGIN = 0.25f;

    int size() {
        return frames.length / FRAME;
    }

    /** Describes a view, which is number {@code turn} of its object's {@code siblings}, in a model of some views. */
    static ViewFeatures of(Portrait portrait, int turn, int siblings, int views, Engine engine) {
        Image picture = portrait.picture().unpack();
        int warps = Math.clamp(Math.min(WARPS_AN_OBJECT / siblings, WARPS_A_MODEL / views), FEWEST_WARPS, MOST_WARPS);
        List<Keypoints> found = new ArrayList<>();
        List<Affine> toObject = new ArrayList<>();
        for (int i = 0; i < warps; i++) {
            Affine warp = warp(i, warps, turn);
            double unit = warp.scale() * portrait.toPicture().scale();
            Box box = Box.around(warp.apply(corners(picture))).grown(4 + (int) (MARGIN * unit));
            Affine toPicture = Affine.translation(box.x(), box.y()).then(warp.inverse());
            int backdrop = i % 2 == 0 && siblings < 4 ? portrait.backdrop() : GREYS[(i + turn * warps) % GREYS.length];
            Pyramid pyramid = new Pyramid(render(picture, toPicture, box.width(), box.height(), backdrop), engine);
            found.add(KeypointFinder.inView(
                    pyramid,
                    (x, y, step) -> COARSEST * step < unit && touches(picture, toPicture, x, y, NEAR * step),
                    engine));
            toObject.add(toPicture.then(portrait.toPicture().inverse()));
        }
        Keypoints all = Keypoints.joined(found);
        short[] frames = new short[FRAME * all.size()];
        for (int i = 0, at = 0; i < warps; i++) {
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
        return new ViewFeatures(Arrays.copyOf(all.descriptors(), DIMENSIONS * all.size()), frames);
    }

    /** Spreads the warps evenly over tilts, their directions, and the sizes between two levels of a pyramid. */
    private static Affine warp(int number, int warps, int turn) {
        double tilt = Math.pow(TILT, Math.sqrt((double) number / MOST_WARPS));
        double zoom = Math.pow(2, 0.25f - 0.5 * ((number + turn * warps) * Math.sqrt(2) % 1));
        return Affine.rotation(180 * GOLDEN * (number + turn * warps) * Math.min(1, number))
                .then(Affine.scaling(zoom / tilt, zoom));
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
            if (pixel(picture, (int) Math.floor(toPicture.x(u, v)), (int) Math.floor(toPicture.y(u, v)), -1) != -1) {
                return true;
            }
        }
        return false;
    }

    /** Returns a pixel's channels 21 bits apart, so that one multiply weighs all three. */
    private static long pixel(Image picture, int x, int y, long backdrop) {
        byte[] rgba = (byte[]) picture.samples();
        int at = 4 * (y * picture.width() + x);
        if (x < 0 || y < 0 || x >= picture.width() || y >= picture.height() || rgba[at + 3] == 0) {
            return backdrop;
        }
        return spread(rgba[at], rgba[at + 1], rgba[at + 2]);
    }

    private static long spread(int red, int green, int blue) {
        return (red & 0xffL) << 42 | (green & 0xffL) << 21 | blue & 0xffL;
    }

    private static Image render(Image picture, Affine toPicture, int width, int height, int backdrop) {
        long behind = spread(backdrop >> 16, backdrop >> 8, backdrop);
        int stride = picture.width() + 2;
        long[] pixels = new long[stride * (picture.height() + 2)];
        for (int y = -1, at = 0; y <= picture.height(); y++) {
            for (int x = -1; x <= picture.width(); x++) {
                pixels[at++] = pixel(picture, x, y, behind);
            }
        }
        byte[] rgb = new byte[3 * width * height];
        for (int y = 0, to = 0; y < height; y++) {
            for (int x = 0; x < width; x++, to += 3) {
                // In 64ths of a pixel.
                int u = (int) (64 * toPicture.x(x + 0.5, y + 0.5)) - 32;
                int v = (int) (64 * toPicture.y(x + 0.5, y + 0.5)) - 32;
                long mixed = behind << 12;
                if (u >= -64 && v >= -64 && u < 64 * picture.width() && v < 64 * picture.height()) {
                    int at = ((v >> 6) + 1) * stride + (u >> 6) + 1;
                    long top = pixels[at] * (64 - (u & 63)) + pixels[at + 1] * (u & 63);
                    long bottom = pixels[at + stride] * (64 - (u & 63)) + pixels[at + stride + 1] * (u & 63);
                    mixed = top * (64 - (v & 63)) + bottom * (v & 63);
                }
                rgb[to] = (byte) (mixed >> 54);
                rgb[to + 1] = (byte) (mixed >> 33);
                rgb[to + 2] = (byte) (mixed >> 12);
            }
        }
        return Image.of(rgb, width, height, PixelFormat.RGB);
    }
}
