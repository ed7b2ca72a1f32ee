package dev.fovea.detect;

import dev.fovea.image.Affine;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Resampler;
import dev.fovea.segment.Cutout;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import java.io.IOException;

/**
 * All that the detector keeps of one view: a small picture of the object. Descriptors and templates are made from it.
 *
 * <p>Poses map <i>object coordinates</i>, whose origin is the object's centroid and whose unit is the root of its area.
 *
 * @param picture RGBA, whose alpha is the mask
 * @param toPicture maps object coordinates to the picture's pixels
 * @param toView maps object coordinates to the training picture's pixels
 * @param backdrop the mean colour around the object, as 0xRRGGBB
 * @param hasBoundary whether the outline is the object's own, and not just a frame
 */
public record Portrait(PackedPicture picture, Affine toPicture, Affine toView, int backdrop, boolean hasBoundary) {
    /** The most pixels that an object keeps, as the root of its area. */
    private static final double LARGEST = 300;

    /** Below this, an object has too few pixels to be told from anything else. */
    private static final int FEWEST_PIXELS = 64;

    /** Learns a cut-out, or throws {@link IllegalArgumentException} if it is too small. */
    public static Portrait of(Cutout cutout) {
        Image whole = cutout.image();
        double zoom = Math.min(1, LARGEST / Math.sqrt(cutout.mask().area()));
        int width = Math.max(1, (int) Math.round(zoom * whole.width()));
        int height = Math.max(1, (int) Math.round(zoom * whole.height()));
        Mask mask = zoom < 1 ? Resampler.resize(cutout.mask(), width, height) : cutout.mask();
        byte[] rgb = (byte[]) (zoom < 1 ? Resampler.resize(whole, width, height) : whole).samples();
        byte[] rgba = new byte[4 * width * height];
        long[] around = new long[3];
        double sumX = 0;
        double sumY = 0;
        int area = 0;
        for (int y = 0, i = 0; y < height; y++) {
            for (int x = 0; x < width; x++, i++) {
                if (mask.contains(x, y)) {
                    System.arraycopy(rgb, 3 * i, rgba, 4 * i, 3);
                    rgba[4 * i + 3] = -1;
                    sumX += x + 0.5;
                    sumY += y + 0.5;
                    area++;
                } else {
                    for (int c = 0; c < 3; c++) {
                        around[c] += rgb[3 * i + c] & 0xff;
                    }
                }
            }
        }
        if (area < FEWEST_PIXELS || Math.min(width, height) < Pyramid.SMALLEST) {
            throw new IllegalArgumentException(
                    "its object is too small or thin to learn: " + area + " pixels in " + width + "×" + height);
        }
        int backdrop = 0;
        for (long sum : around) {
            backdrop = backdrop << 8 | (area == width * height ? 128 : (int) (sum / (width * height - area)));
        }
        Affine toPicture = new Affine(Math.sqrt(area), 0, sumX / area, 0, Math.sqrt(area), sumY / area);
        Affine toCutout = Affine.scaling((double) whole.width() / width, (double) whole.height() / height);
        return new Portrait(
                PackedPicture.of(Image.of(rgba, width, height, PixelFormat.RGBA)),
                toPicture,
                toPicture.then(toCutout).then(cutout.toView()),
                backdrop,
                cutout.hasBoundary());
    }

    void write(ModelOutput out) throws IOException {
        picture.write(out);
        for (Affine map : new Affine[] {toPicture, toView}) {
            for (double value : new double[] {map.xx(), map.tx(), map.yy(), map.ty()}) {
                out.writeDouble(value);
            }
        }
        out.writeInt(backdrop);
        out.writeInt(hasBoundary ? 1 : 0);
    }

    static Portrait read(ModelInput in) throws IOException {
        PackedPicture picture = PackedPicture.read(in);
        Affine toPicture = readMap(in);
        double pixels = picture.width() * picture.height();
        in.require(
                toPicture.xx() == toPicture.yy()
                        && toPicture.determinant() >= FEWEST_PIXELS - 1
                        && toPicture.determinant() <= pixels + 1,
                "an object's size");
        return new Portrait(picture, toPicture, readMap(in), in.readInt(0, 0xffffff), in.readInt(0, 1) == 1);
    }

    private static Affine readMap(ModelInput in) throws IOException {
        Affine map = new Affine(in.readDouble(), 0, in.readDouble(), 0, in.readDouble(), in.readDouble());
        in.require(map.xx() >= 1 && map.yy() >= 1, "an object's scale");
        return map;
    }
}
