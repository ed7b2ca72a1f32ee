package dev.fovea.segment;

import dev.fovea.View;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Point;
import dev.fovea.work.Engine;
import java.util.List;
import java.util.Optional;

/**
 * The object of a training picture, cropped with a small margin and shrunk to a working size.
 *
 * @param image 8-bit RGB, in which what was transparent is black; the margin stops at the picture's edges
 * @param mask the object's pixels in that image; never empty
 * @param toView maps that image's pixels to the training picture's
 * @param hasBoundary whether the outline is the object's own, and not just the frame of the picture or of its box
 */
public record Cutout(Image image, Mask mask, Affine toView, boolean hasBoundary) {
    /** The longer side to which an object is shrunk. Smaller objects are never enlarged. */
    public static final int WORKING_SIZE = 640;

    private static final double MARGIN = 0.05;
    private static final int LEAST_MARGIN = 4;

    /**
     * Takes what the view's mask or alpha marks; otherwise what stands out from the backdrop, near the view's box if
     * it has one; otherwise the whole box or picture.
     *
     * @throws IllegalArgumentException saying why nothing in the view is usable
     */
    public static Cutout of(View view, Engine engine) {
        Engine.checkInterrupt();
        Image picture = view.image();
        Optional<Mask> marked = view.mask();
        if (marked.isPresent()) {
            return marked(picture, marked.get())
                    .orElseThrow(() ->
                            new IllegalArgumentException("its mask or alpha channel marks no pixel, or only specks"));
        }
        return new Segmenter(picture, view.box().orElse(null))
                .find()
                .map(Cutout::of)
                .orElseGet(() -> whole(picture, view.box().orElse(picture.bounds())));
    }

    /**
     * Takes a quick look at a query, and returns its opaque part, or else roughly what stands out from its backdrop;
     * nothing if it has neither.
     */
    public static Optional<Cutout> rough(Image picture) {
        Optional<Mask> opaque = View.of("query", picture).mask();
        if (opaque.isPresent()) {
            return marked(picture, opaque.get());
        }
        return new Segmenter(picture, null).glimpse().map(Cutout::of);
    }

    private static Optional<Cutout> marked(Image picture, Mask marked) {
        Box bounds = marked.bounds();
        if (bounds.area() == 0) {
            return Optional.empty();
        }
        Patch patch = workingPatch(picture, bounds);
        Mask mask = patch.resample(marked);
        return mask.area() == 0
                ? Optional.empty()
                : Optional.of(of(patch, mask, marked.area() < picture.bounds().area()));
    }

    private static Cutout of(Segmenter.Found found) {
        return of(found.patch(), found.region().toMask(), true);
    }

    private static Cutout whole(Image picture, Box box) {
        Patch patch = workingPatch(picture, box);
        Cutout whole = of(patch, patch.regionOf(box).toMask(), false);
        if (isBlank(whole.image)) {
            throw new IllegalArgumentException("it is all one colour, with no object to be seen");
        }
        return whole;
    }

    private static boolean isBlank(Image image) {
        byte[] rgb = (byte[]) image.samples();
        for (int i = 0; i < rgb.length; i++) {
            if (Math.abs((rgb[i] & 0xff) - (rgb[i % 3] & 0xff)) > 4) {
                return false;
            }
        }
        return true;
    }

    private static Cutout of(Patch patch, Mask mask, boolean hasBoundary) {
        return new Cutout(opaque(patch.image()), mask, patch.toPicture(), hasBoundary);
    }

    private static Image opaque(Image image) {
        if (!image.format().hasAlpha()) {
            return image;
        }
        byte[] rgba = (byte[]) image.samples();
        byte[] rgb = new byte[rgba.length / 4 * 3];
        for (int from = 0, to = 0; from < rgba.length; from += 4, to += 3) {
            if (rgba[from + 3] != 0) {
                System.arraycopy(rgba, from, rgb, to, 3);
            }
        }
        return Image.of(rgb, image.width(), image.height(), PixelFormat.RGB);
    }

    static Patch workingPatch(Image picture, Box object) {
        return Patch.of(picture, around(object, MARGIN, picture), (double) WORKING_SIZE / longerSide(object));
    }

    static Box around(Box box, double share, Image picture) {
        return box.grown(Math.max(LEAST_MARGIN, (int) (share * longerSide(box))))
                .intersection(picture.bounds());
    }

    static int longerSide(Box box) {
        return Math.max(box.width(), box.height());
    }

    /** Returns a polygon around the object, in the training picture's pixels. */
    public List<Point> outline() {
        return toView.apply(mask.outline());
    }
}
