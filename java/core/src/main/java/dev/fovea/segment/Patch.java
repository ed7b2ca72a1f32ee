package dev.fovea.segment;

import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.Plane;
import dev.fovea.image.Resampler;

/**
 * A part of a picture at a working size.
 *
 * @param image 8-bit RGB, or RGBA if the picture has alpha
 * @param box where it lies in the picture
 */
record Patch(Image image, Box box) {
    /** Returns a box of a picture, shrunk by a factor if that is below 1. */
    static Patch of(Image picture, Box box, double factor) {
        double scale = Math.min(1, factor);
        int width = (int) Math.max(1, Math.round(box.width() * scale));
        int height = (int) Math.max(1, Math.round(box.height() * scale));
        return new Patch(Resampler.resize(picture.region(box), width, height), box);
    }

    /** Returns a box of a picture with about this many pixels at most. */
    static Patch ofArea(Image picture, Box box, int pixels) {
        return of(picture, box, Math.sqrt((double) pixels / box.area()));
    }

    int width() {
        return image.width();
    }

    int height() {
        return image.height();
    }

    Affine toPicture() {
        return Affine.scaling((double) box.width() / width(), (double) box.height() / height())
                .then(Affine.translation(box.x(), box.y()));
    }

    /** Returns the pixels of the picture that a box of this patch touches. */
    Box toPicture(Box part) {
        Affine map = toPicture();
        int left = (int) map.x(part.x(), 0);
        int top = (int) map.y(0, part.y());
        int right = (int) Math.ceil(map.x(part.right(), 0));
        int bottom = (int) Math.ceil(map.y(0, part.bottom()));
        return new Box(left, top, right - left, bottom - top).intersection(box);
    }

    /** Returns the pixels of this patch whose centres lie in a box of the picture. */
    Region regionOf(Box part) {
        Affine map = toPicture();
        return Region.of(width(), height(), (x, y) -> {
            double u = map.x(x + 0.5, 0);
            double v = map.y(0, y + 0.5);
            return u >= part.x() && u < part.right() && v >= part.y() && v < part.bottom();
        });
    }

    /** Returns another patch's values at this one's pixels, with its borders replicated. */
    float[] resample(Patch from, float[] values) {
        Plane plane = Plane.wrap(values, from.width(), from.height());
        Affine map = toPicture().then(from.toPicture().inverse());
        float[] result = new float[width() * height()];
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                result[y * width() + x] = plane.interpolate((float) map.x(x + 0.5, 0), (float) map.y(0, y + 0.5));
            }
        }
        return result;
    }

    /** Returns another patch's region at this one's pixels. */
    Region resample(Patch from, Region region) {
        float[] cover = resample(from, region.toFloats());
        return Region.where(width(), height(), i -> cover[i] >= 0.5f);
    }

    /** Returns the picture's mask at this patch's pixels. */
    Mask resample(Mask mask) {
        Mask part = Mask.of(box.width(), box.height(), (x, y) -> mask.contains(box.x() + x, box.y() + y));
        return box.width() == width() && box.height() == height() ? part : Resampler.resize(part, width(), height());
    }
}
