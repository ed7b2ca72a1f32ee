package dev.fovea.model;

import dev.fovea.View;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Point;
import dev.fovea.image.Resampler;
import java.util.List;

/** What every preset needs of a picture: that it is finite, a fingerprint, and a thumbnail. */
public final class Pixels {
    static final int THUMBNAIL_SIDE = 48;

    private Pixels() {}

    /** Throws {@link IllegalArgumentException} for an image with a NaN or an infinity. */
    public static void requireFinite(Image image) {
        if (!(image.samples() instanceof float[] samples)) {
            return;
        }
        for (int y = 0; y < image.height(); y++) {
            for (int i = image.index(0, y), end = image.index(image.width(), y); i < end; i++) {
                if (!Float.isFinite(samples[i])) {
                    throw new IllegalArgumentException("row " + y + " of the image has the sample " + samples[i]);
                }
            }
        }
    }

    /** Hashes everything in a view but its names, whatever the layout of its pixels. */
    static long fingerprint(View view) {
        Image image = view.image();
        Mask mask = view.mask().orElse(null);
        Box box = view.box().orElse(new Box(0, 0, 0, 0));
        long hash = mix(mix(mix(0, image.width(), image.height()), box.x(), box.y()), box.width(), box.height());
        for (var part : List.of(
                view.viewpoint().angle(),
                view.viewpoint().elevation(),
                view.viewpoint().scale())) {
            hash = mix(hash, Double.doubleToLongBits(part.orElse(Double.NaN)));
        }
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                hash = mix(hash, bits(image.red(x, y)), bits(image.green(x, y)));
                hash = mix(hash, bits(image.blue(x, y)), mask == null ? 2 : mask.contains(x, y) ? 1 : 0);
            }
        }
        return hash;
    }

    private static int bits(float sample) {
        return Float.floatToRawIntBits(sample);
    }

    private static long mix(long hash, int high, int low) {
        return mix(hash, (long) high << 32 | Integer.toUnsignedLong(low));
    }

    private static long mix(long hash, long value) {
        long product = (hash ^ value) * 0x9e3779b97f4a7c15L;
        return product ^ (product >>> 32);
    }

    /** Returns the outlined part as a small RGBA image, transparent outside the outline. */
    static Image thumbnail(Image image, List<Point> outline) {
        Box around = Box.around(outline).intersection(image.bounds());
        Box box = around.area() == 0 ? image.bounds() : around;
        double shrink = Math.min(1, (double) THUMBNAIL_SIDE / Math.max(box.width(), box.height()));
        int width = Math.max(1, (int) Math.round(box.width() * shrink));
        int height = Math.max(1, (int) Math.round(box.height() * shrink));
        Image small = Resampler.resize(image.region(box), width, height);
        Affine toSmall = Affine.translation(-box.x(), -box.y())
                .then(Affine.scaling((double) width / box.width(), (double) height / box.height()));
        Mask inside = Mask.ofPolygon(width, height, toSmall.apply(outline));
        byte[] rgba = new byte[width * height * 4];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (around.area() == 0 || inside.contains(x, y)) {
                    int at = (y * width + x) * 4;
                    rgba[at] = (byte) small.red(x, y);
                    rgba[at + 1] = (byte) small.green(x, y);
                    rgba[at + 2] = (byte) small.blue(x, y);
                    rgba[at + 3] = (byte) small.alpha(x, y);
                }
            }
        }
        return Image.of(rgba, width, height, PixelFormat.RGBA);
    }
}
